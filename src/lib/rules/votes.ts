import type { Game, Seat } from './game';
import type { Tally } from './moves';
import { living } from './table';

export const votesCast = (tally: Tally): number =>
  Object.values(tally).reduce((sum, count) => sum + count, 0);

/** The seats that have votes, grouped by count, most votes first. */
export function ranks(tally: Tally): Seat[][] {
  const counts = [...new Set(Object.values(tally))]
    .filter((count) => count > 0)
    .sort((a, b) => b - a);
  return counts.map((count) =>
    Object.keys(tally)
      .map(Number)
      .filter((seat) => tally[seat] === count)
  );
}

/** A tie for the most votes, or no votes, removes nobody. */
export function votedOut(tally: Tally): Seat | null {
  const [leader, rival] = ranks(tally)[0] ?? [];
  return leader && !rival ? leader : null;
}

export function firstVoteTally(game: Game): Tally {
  const tally: Record<string, number> = {};
  for (const { target } of game.nominations) if (target) tally[target] = (tally[target] ?? 0) + 1;
  return tally;
}

/** The living, clockwise from the seat that opens the first vote. */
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

/** The leaders of the first vote; a lone leader is joined by the runners-up. */
export function proposedSuspects(game: Game): Seat[] {
  const [leaders = [], runnersUp = []] = ranks(firstVoteTally(game));
  return (leaders.length === 1 ? [...leaders, ...runnersUp] : leaders).sort((a, b) => a - b);
}

/** The suspect whose hands are counted next. The last is never asked, nor anyone once all have voted. */
export function nextToCount(game: Game, hands: Tally): Seat | null {
  if (votesCast(hands) >= living(game).length) return null;
  return game.suspects.slice(0, -1).find((seat) => hands[seat] === undefined) ?? null;
}

/** Everyone must vote for a suspect, so the last one has all the votes that are left. */
export function withLastSuspect(game: Game, hands: Tally): Tally {
  const last = game.suspects.at(-1);
  if (!last || nextToCount(game, hands)) return hands;
  const none = Object.fromEntries(game.suspects.map((seat) => [seat, 0]));
  return { ...none, ...hands, [last]: living(game).length - votesCast({ ...hands, [last]: 0 }) };
}
