import { isSame } from '../record/versions/edits';
import { kinship, type Kinship } from '../record/versions/lineage';
import { adopting } from './changes';
import { lineageOfTournament, revised, type Tournament } from './tournament';

/** Whether a file's copy of a tournament is earlier than this device's, later, the same, in conflict or new. */
export const relationOf = (ours: Tournament | undefined, theirs: Tournament): Kinship | 'new' =>
  ours ? kinship(lineageOfTournament(ours), lineageOfTournament(theirs)) : 'new';

/**
 * One plan out of two: the later, or in a conflict the one that was chosen. Either way, each of the
 * `games` that this device has or is getting keeps a place in it.
 */
export function merged(
  ours: Tournament | undefined,
  theirs: Tournament,
  takeTheirs: boolean,
  games: ReadonlySet<string>
): Tournament {
  if (!ours) return theirs;
  const relation = relationOf(ours, theirs);
  return relation === 'later' || (relation === 'conflict' && takeTheirs)
    ? revised(theirs, adopting(ours, games))
    : revised(ours, adopting(theirs, games));
}

const PARTS = [
  'name',
  'players',
  'stages',
  'scoring',
  'options',
  'hidden',
  'apart',
  'rankStandIns'
] as const;

/** The parts in which two copies differ. */
export function differences(ours: Tournament, theirs: Tournament): (typeof PARTS)[number][] {
  return PARTS.filter((part) => !isSame(ours[part], theirs[part]));
}
