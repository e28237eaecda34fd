import type { Contents } from './files/file';
import type { ImportedGame } from './files/importPlan';
import type { Roster } from '../club/people/people';
import { t } from '../messages/index.svelte';
import { localDate } from '../platform/time';
import { shownName } from '../record/names';
import type { Kinship } from '../record/versions/lineage';
import { rewriteTournament, storedTournaments } from '../storage/tournaments';
import type { Mismatch } from '../tournament/attendance';
import { withoutDuplicates } from '../tournament/duplicates';
import {
  attendanceAt,
  readTournamentFile,
  withEveryGamePlanned,
  writeTournamentFile
} from '../tournament/file';
import { merged, relationOf } from '../tournament/merge';
import { readStored, readTournament, type Flaw } from '../tournament/reader';
import type { Scoreboard } from '../tournament/scoreboard';
import { slotOf, type Tournament } from '../tournament/tournament';
import { saveFile } from './export';

/** The time is in a file's name, because a tournament is exported many times a day. */
export const tournamentFileName = ({ name }: Tournament, what: string): string =>
  [shownName(name), what, localDate(), new Date().toTimeString().slice(0, 5).replace(':', '')]
    .join(' ')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-/, '');

/**
 * The file goes to other judges, so unfinished games, whose cards are secret, are left out. It is
 * named after the table of its latest result, which tells one judge's file from another's.
 */
export function exportTournament({ tournament, games }: Scoreboard): Promise<void> {
  const finished = [...games.values()]
    .flatMap((game) => (game.state === 'finished' ? game.record : []))
    .sort((a, b) => a.updatedAt.localeCompare(b.updatedAt));
  const latest = slotOf(tournament, finished.at(-1)?.id ?? '')?.fixture;
  const what = latest
    ? `${t('tournament.round', { round: latest.round })} ${t('tournament.table', { table: latest.table })}`
    : t('plan.title');
  const text = writeTournamentFile(tournament, new Map(finished.map((game) => [game.id, game])));
  const name = `${tournamentFileName(tournament, what)}.json`;
  return saveFile(new File([text], name, { type: 'application/json' }));
}

/** A tournament in a file, and how it compares with this device's copy. */
export interface IncomingTournament {
  readonly theirs: Tournament;
  readonly ours: Tournament | undefined;
  readonly relation: Kinship | 'new';
}

export interface TournamentsPreview {
  readonly tournaments: readonly IncomingTournament[];
  /** A backup's tournaments that can't be read. */
  readonly flaws: readonly Flaw[];
  /** The file's games. A tournament file's have the ids of their fixtures. */
  readonly games: readonly unknown[];
}

function tournamentsIn(
  contents: Contents
): { read: (Tournament | Flaw)[]; games: readonly unknown[] } | Flaw {
  if (contents.tournament === undefined) {
    const listed: unknown[] = Array.isArray(contents.tournaments) ? contents.tournaments : [];
    const read = listed
      .map(readTournament)
      .map((each) => ('fault' in each ? each : each.tournament));
    return { read, games: contents.games };
  }
  const file = readTournamentFile(contents);
  if ('fault' in file) return file;
  return {
    read: [withEveryGamePlanned(file)],
    games: file.games.flat().map(({ record }) => record)
  };
}

/** Finds what importing a file's tournaments would do. It rejects if the store can't be read. */
export async function previewTournaments(contents: Contents): Promise<TournamentsPreview | Flaw> {
  const found = tournamentsIn(contents);
  if ('fault' in found) return found;
  const stored = await storedTournaments();
  const [tournaments, flaws]: [IncomingTournament[], Flaw[]] = [[], []];
  for (const theirs of found.read) {
    if (!('stages' in theirs)) flaws.push(theirs);
    else {
      const ours = readStored(stored.get(theirs.id));
      tournaments.push({ theirs, ours, relation: relationOf(ours, theirs) });
    }
  }
  return { tournaments, flaws, games: found.games };
}

/** The arriving games whose players differ from the plan that this device will have. A tournament that is new here comes as it is. */
export function mismatchesOn(
  { ours, theirs }: IncomingTournament,
  takeTheirs: boolean,
  games: readonly ImportedGame[],
  roster: Roster
): { tournament: Tournament; mismatches: readonly Mismatch[] } {
  if (!ours) return { tournament: theirs, mismatches: [] };
  const plan = merged(ours, theirs, takeTheirs, new Set(games.map(({ id }) => id)));
  const tournament = withoutDuplicates(plan, roster);
  return { tournament, mismatches: attendanceAt(tournament, games, roster).mismatches };
}

/** Call this after the file's games are imported, so that each of them keeps its fixture. */
export async function importTournaments(
  arrivals: readonly IncomingTournament[],
  replacing: ReadonlySet<IncomingTournament>
): Promise<void> {
  for (const arrival of arrivals) {
    const { theirs } = arrival;
    await rewriteTournament(theirs.id, (stored, games) =>
      merged(readStored(stored), theirs, replacing.has(arrival), games)
    );
  }
}
