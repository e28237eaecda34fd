import type { Seat } from '../../../engine/game';
import type { Tally } from '../../../engine/moves';
import { living } from '../../../engine/table';
import { ranks, type Ballot } from '../../../engine/votes';
import type { Game } from './facts';

export function firstVoteTally(game: Game): Tally {
  const tally: Record<string, number> = {};
  for (const { target } of game.nominations) if (target) tally[target] = (tally[target] ?? 0) + 1;
  return tally;
}

/** The living vote clockwise, from the seat that opens the first vote. */
export function votingOrder(game: Game): Seat[] {
  const alive = living(game);
  return [
    ...alive.filter((seat) => seat >= game.opener),
    ...alive.filter((seat) => seat < game.opener)
  ];
}

/** Each day the first vote opens one living player further round. */
export function passOpening(game: Game): Game {
  const alive = living(game);
  return { ...game, opener: alive.find((seat) => seat > game.opener) ?? alive[0] ?? 1 };
}

export const nextVoter = (game: Game): Seat | null =>
  votingOrder(game).find((seat) => !game.nominations.some(({ by }) => by === seat)) ?? null;

/** The app proposes the leaders of the first vote. A lone leader is joined by the runners-up. */
export function proposedSuspects(game: Game): Seat[] {
  const [leaders = [], runnersUp = []] = ranks(firstVoteTally(game));
  return (leaders.length === 1 ? [...leaders, ...runnersUp] : leaders).sort((a, b) => a - b);
}

export const ballot = (game: Game): Ballot => ({
  candidates: game.suspects,
  voters: living(game).length,
  compulsory: true
});
