import type { Seat } from '../../../engine/game';
import type { Tally } from '../../../engine/moves';
import { showCard } from '../../../engine/table';
import { votedOut } from '../../../engine/votes';
import { sideAt } from './cards';
import { kill } from './deaths';
import { endWith } from './end';
import type { Cause, Game } from './facts';
import { holder } from './titles';

const NO_VOTE = { nominations: [], suspects: [], tally: null } as const;

export const beginDay = (game: Game): Game => ({
  ...game,
  ...NO_VOTE,
  tonight: [],
  round: game.round + 1
});

export function holdVote(before: Game, tally: Tally): Game {
  const game = { ...before, tally };
  const seat = votedOut(tally);
  return seat ? kill(game, seat, 'vote') : game;
}

/** If a vote is under way when a player is expelled, it starts again. */
export const expel = (game: Game, seat: Seat, cause: Cause): Game =>
  kill({ ...game, ...NO_VOTE }, seat, cause);

const forfeit = (game: Game, seat: Seat): Game =>
  endWith(game, sideAt(game, seat) === 'clan' ? 'town' : 'clan');

export const mayShowCard = (game: Game, seat: Seat): boolean => holder(game, 'commissar') === seat;

export function revealOwnCard(game: Game, seat: Seat): Game {
  if (mayShowCard(game, seat)) return showCard(game, seat);
  return sideAt(game, seat) === 'neutral'
    ? expel(game, seat, 'foul')
    : forfeit(showCard(game, seat), seat);
}

export const signalForfeits = (game: Game, seat: Seat): boolean => sideAt(game, seat) !== 'neutral';

export const signal = (game: Game, seat: Seat): Game =>
  signalForfeits(game, seat) ? forfeit(game, seat) : game;
