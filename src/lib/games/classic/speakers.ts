// Who is given the floor by day. None of it is a ruling, so none of it is in the record.
import type { Seat } from '../../engine/game';
import { living } from '../../engine/table';
import type { Game } from './facts';

const maySpeak = ({ news, round }: Game, seat: Seat): boolean =>
  !news.some((story) => story.night === round && story.kind === 'silenced' && story.seat === seat);

/** Seat 1 opens day 1, seat 2 day 2, and so on, or else the next who may speak. The rest follow clockwise. */
export function speakers(game: Game): Seat[] {
  const seats = living(game).filter((seat) => maySpeak(game, seat));
  const from = ((game.round - 1) % game.roles.length) + 1;
  return [...seats.filter((seat) => seat >= from), ...seats.filter((seat) => seat < from)];
}

export const opener = (game: Game): Seat | null => speakers(game)[0] ?? null;

/** Those whom today's vote removed. A silence lasts the whole day, so it takes these words too. */
export const owedLastWords = (game: Game): Seat[] =>
  game.deaths
    .filter(
      ({ seat, cause, round }) => cause === 'vote' && round === game.round && maySpeak(game, seat)
    )
    .map(({ seat }) => seat);
