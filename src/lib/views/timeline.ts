import type { Seat } from '../engine/game';
import { targetsOf } from '../engine/moves';
import type { Chapter, Story } from './story';

/** What happened to one player in one night or day. */
export interface Moment {
  readonly picked: boolean;
  readonly saved: boolean;
  readonly votes: number;
  readonly died: boolean;
}

function momentOf({ phase, happenings }: Chapter, seat: Seat): Moment {
  const moves = happenings.filter((happening) => happening.kind === 'move');
  const aimed = moves.filter(
    ({ move, declared }) => !move.tally && targetsOf(move, declared).includes(seat)
  );
  const vote = moves.map(({ move }) => move).findLast((move) => move.tally);
  const spared = moves.some(({ by, foil }) => foil?.saves === 'chooser' && by.includes(seat));
  return {
    picked: phase === 'night' && aimed.length > 0,
    saved: spared || aimed.some(({ foil }) => foil?.saves === 'target'),
    votes: vote?.tally?.[seat] ?? 0,
    died: happenings.some((happening) => happening.kind === 'death' && happening.seat === seat)
  };
}

/** Shortens the story to `most` chapters. Those with a death are kept first, then the earliest. */
export function abridged(story: Story, most: number): Story {
  const { chapters } = story;
  const kept = new Set(
    chapters.filter(({ happenings }) => happenings.some(({ kind }) => kind === 'death'))
  );
  for (const chapter of chapters) if (kept.size < most) kept.add(chapter);
  return { ...story, chapters: chapters.filter((chapter) => kept.has(chapter)) };
}

/** A player's nights and days, up to the one in which they died. */
export function lifeOf({ chapters }: Story, seat: Seat): Moment[] {
  const moments = chapters.map((chapter) => momentOf(chapter, seat));
  const death = moments.findIndex(({ died }) => died);
  return death < 0 ? moments : moments.slice(0, death + 1);
}
