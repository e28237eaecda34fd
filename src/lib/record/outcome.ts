import * as v from 'valibot';
import type { Result, Seat } from '../engine/game';
import { endingIn, roleIn, type RuleSet } from '../engine/ruleSet';
import { seatSchema } from './moves';

export interface Outcome {
  readonly result: Result;
  readonly deaths: readonly { readonly seat: Seat; readonly cause: string }[];
}

export const outcomeSchema = v.looseObject({
  result: v.looseObject({ side: v.string(), winners: v.array(seatSchema) }),
  deaths: v.array(v.looseObject({ seat: seatSchema, cause: v.string() }))
});

/** Checks an outcome without its moves: each player dies once, of a cause that this game has, and a side wins together. */
export function isPossible(
  rules: RuleSet,
  roles: readonly (string | null)[],
  { result: { side, winners }, deaths }: Outcome
): boolean {
  const areSeats = (seats: readonly Seat[]): boolean =>
    new Set(seats).size === seats.length && seats.every((seat) => seat - 1 in roles);
  const fitsSide = (role: string | null, index: number): boolean => {
    const own = roleIn(rules, role)?.side;
    // Whether a neutral wins is for its game to say.
    return (
      !!own &&
      (own.camp === 'neutral' ||
        !!endingIn(rules, side)?.acrossSides ||
        winners.includes(index + 1) === (own.id === side))
    );
  };
  return (
    !!endingIn(rules, side) &&
    areSeats(winners) &&
    roles.every(fitsSide) &&
    areSeats(deaths.map(({ seat }) => seat)) &&
    deaths.every(({ cause }) => Object.hasOwn(rules.causes, cause))
  );
}

/** Whether `deaths` begins with all of `first`. */
export const deathsBeginWith = (deaths: Outcome['deaths'], first: Outcome['deaths']): boolean =>
  first.every(({ seat, cause }, at) => deaths[at]?.seat === seat && deaths[at].cause === cause);

export const isSameOutcome = (one: Outcome, other: Outcome): boolean =>
  one.result.side === other.result.side &&
  one.result.winners.join() === other.result.winners.join() &&
  one.deaths.length === other.deaths.length &&
  deathsBeginWith(one.deaths, other.deaths);
