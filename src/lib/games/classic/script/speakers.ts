// Who speaks by day, and in what order. None of it is a ruling, so none of it is in the record.
import type { Seat } from '../../../engine/game';
import { living, seatsOf } from '../../../engine/table';
import type { Game, Names } from '../rules/facts';

const maySpeak = ({ news, round }: Game, seat: Seat, day = round): boolean =>
  !news.some((story) => story.night === day && story.kind === 'silenced' && story.seat === seat);

/** These deaths come after the day's talk has begun. Every other follows from one of them, or from the night. */
const BY_DAY: readonly Names['cause'][] = ['vote', 'left', 'foul', 'host'];

/** Those who had died by the time that a day's talk began. */
function deadBefore({ deaths }: Game, day: number): Game['deaths'] {
  const later = deaths.findIndex(
    ({ round, cause }) => round > day || (round === day && BY_DAY.includes(cause))
  );
  return later < 0 ? deaths : deaths.slice(0, later);
}

/** Each day opens with the next player, after yesterday's opener, who could speak that morning. */
function opensFrom(game: Game): Seat {
  let last = 0;
  for (let day = 1; day <= game.round; day++) {
    const dead = deadBefore(game, day).map(({ seat }) => seat);
    const able = seatsOf(game).filter((seat) => !dead.includes(seat) && maySpeak(game, seat, day));
    last = able.find((seat) => seat > last) ?? able[0] ?? last;
  }
  return last || 1;
}

/** Today's opener, and the rest clockwise. */
export function speakers(game: Game): Seat[] {
  const seats = living(game).filter((seat) => maySpeak(game, seat));
  const from = opensFrom(game);
  return [...seats.filter((seat) => seat >= from), ...seats.filter((seat) => seat < from)];
}

export const opener = (game: Game): Seat | null => speakers(game)[0] ?? null;

/** Those whom today's vote removed. A silence lasts the whole day, so a silenced player has no last words. */
export const owedLastWords = (game: Game): Seat[] =>
  game.deaths
    .filter(
      ({ seat, cause, round }) => cause === 'vote' && round === game.round && maySpeak(game, seat)
    )
    .map(({ seat }) => seat);

/** In seat order, as the order of death would tell who killed whom. It is empty once the day has had a vote or a removal. */
export function nightsDead(game: Game): Seat[] {
  const dead = deadBefore(game, game.round);
  if (game.tied || dead.length < game.deaths.length) return [];
  const tonight = dead.filter(({ round }) => round === game.round);
  const shot = tonight.findIndex(({ cause }) => cause === 'blast');
  return tonight
    .slice(0, shot < 0 ? undefined : shot)
    .map(({ seat }) => seat)
    .sort((a, b) => a - b);
}
