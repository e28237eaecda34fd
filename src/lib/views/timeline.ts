import type { Seat } from '../engine/game';
import { targetsOf } from '../engine/moves';
import type { Chapter, Happening, Story } from './story';

/** What happened to one player in one night or day. */
export interface Moment {
  readonly picked: boolean;
  readonly saved: boolean;
  readonly votes: number;
  readonly died: boolean;
  readonly cameBack: boolean;
}

/** A player's deaths and returns, in order. */
const fatesIn = (happenings: readonly Happening[], seat: Seat): ('death' | 'back')[] =>
  happenings.flatMap((each) =>
    (each.kind === 'death' || each.kind === 'back') && each.seat === seat ? each.kind : []
  );

function momentOf({ phase, happenings }: Chapter, seat: Seat): Moment {
  const moves = happenings.filter((happening) => happening.kind === 'move');
  const aimed = moves.filter(
    ({ move, declared }) => !move.tally && targetsOf(move, declared).includes(seat)
  );
  const vote = moves.map(({ move }) => move).findLast((move) => move.tally);
  const spared = moves.some(({ by, foil }) => foil?.saves === 'chooser' && by.includes(seat));
  const fates = fatesIn(happenings, seat);
  return {
    picked: phase === 'night' && aimed.length > 0,
    saved: spared || aimed.some(({ foil }) => foil?.saves === 'target'),
    votes: vote?.tally?.[seat] ?? 0,
    died: fates.includes('death'),
    cameBack: fates.includes('back')
  };
}

/** Shortens the story to `most` chapters. Those with a death or a return are kept first, then the earliest. */
export function abridged(story: Story, most: number): Story {
  const { chapters } = story;
  const kept = new Set(
    chapters.filter(({ happenings }) =>
      happenings.some(({ kind }) => kind === 'death' || kind === 'back')
    )
  );
  for (const chapter of chapters) if (kept.size < most) kept.add(chapter);
  return { ...story, chapters: chapters.filter((chapter) => kept.has(chapter)) };
}

/** One of a player's nights and days, and whether they were in the game as it began and as it ended. */
export interface Span extends Moment {
  readonly wasIn: boolean;
  readonly isIn: boolean;
}

/** A player's nights and days, up to the one in which they died for the last time. */
export function lifeOf({ chapters }: Story, seat: Seat): Span[] {
  let isIn = true;
  const spans = chapters.map((chapter) => {
    const wasIn = isIn;
    const fate = fatesIn(chapter.happenings, seat).at(-1);
    if (fate) isIn = fate === 'back';
    return { ...momentOf(chapter, seat), wasIn, isIn };
  });
  return isIn ? spans : spans.slice(0, spans.findLastIndex(({ died }) => died) + 1);
}
