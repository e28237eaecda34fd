import type { Seat } from '../rules/game';
import { isPick, targetsOf } from '../rules/moves';
import type { Chapter, Story } from './story';

/** What befell one player in one night or day. */
export interface Moment {
  readonly picked: boolean;
  readonly saved: boolean;
  readonly votes: number;
  readonly died: boolean;
}

function momentOf({ phase, happenings }: Chapter, seat: Seat): Moment {
  const deeds = happenings.filter((happening) => happening.kind === 'move');
  const aimed = deeds.filter(({ move }) => move.type !== 'vote' && targetsOf(move).includes(seat));
  const vote = deeds.map(({ move }) => move).find((move) => move.type === 'vote');
  const duelled = deeds.some(({ by, foil }) => foil === 'wardInDuel' && by.includes(seat));
  return {
    picked:
      phase === 'night' && aimed.some(({ move }) => isPick(move.type) || move.type === 'pair'),
    saved: duelled || aimed.some(({ foil }) => foil === 'ward' || foil === 'doctor'),
    votes: vote?.tally[seat] ?? 0,
    died: happenings.some((happening) => happening.kind === 'death' && happening.seat === seat)
  };
}

/** A player's nights and days, up to the one in which they died. */
export function lifeOf({ chapters }: Story, seat: Seat): Moment[] {
  const moments = chapters.map((chapter) => momentOf(chapter, seat));
  const death = moments.findIndex(({ died }) => died);
  return death < 0 ? moments : moments.slice(0, death + 1);
}
