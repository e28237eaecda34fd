import * as v from 'valibot';
import type { Result, RoleChange, Seat } from '../engine/game';
import { endingIn, roleIn, type RuleSet } from '../engine/ruleSet';
import { seatSchema } from './moves';
import { isSame } from './versions/edits';

export interface Outcome {
  readonly result: Result;
  readonly deaths: readonly { readonly seat: Seat; readonly cause: string }[];
  /** It is left out if everyone ended with the role that they were dealt. */
  readonly roleChanges?: readonly RoleChange[];
}

export const outcomeSchema = v.looseObject({
  result: v.looseObject({ side: v.string(), winners: v.array(seatSchema) }),
  deaths: v.array(v.looseObject({ seat: seatSchema, cause: v.string() })),
  roleChanges: v.exactOptional(v.array(v.looseObject({ seat: seatSchema, role: v.string() })))
});

export const outcomeOf = (
  result: Result,
  { deaths, roleChanges = [] }: Omit<Outcome, 'result'>
): Outcome => ({
  result,
  deaths: deaths.map(({ seat, cause }) => ({ seat, cause })),
  ...(roleChanges.length > 0 && { roleChanges })
});

/** The role with which a player ended the game, and so won or lost it. */
export const finalRole = (
  { roleChanges }: Pick<Outcome, 'roleChanges'>,
  seat: Seat,
  dealt: string | null
): string | null => roleChanges?.findLast((change) => change.seat === seat)?.role ?? dealt;

/** Checks an outcome without its moves: each player dies once, of a cause that this game has, and a side wins together. */
export function isPossible(
  rules: RuleSet,
  roles: readonly (string | null)[],
  outcome: Outcome
): boolean {
  const {
    result: { side, winners },
    deaths
  } = outcome;
  const areSeats = (seats: readonly Seat[]): boolean =>
    new Set(seats).size === seats.length && seats.every((seat) => seat - 1 in roles);
  const fitsSide = (role: string | null, index: number): boolean => {
    const own = roleIn(rules, finalRole(outcome, index + 1, role))?.side;
    // Whether a neutral wins is for its game to say, and an outcome does not say who changed sides.
    return (
      !!own &&
      (own.camp === 'neutral' ||
        !!rules.sideOf ||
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
  isSame(one.roleChanges ?? [], other.roleChanges ?? []) &&
  one.deaths.length === other.deaths.length &&
  deathsBeginWith(one.deaths, other.deaths);
