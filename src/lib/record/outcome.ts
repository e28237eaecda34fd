import * as v from 'valibot';
import type { Role, Team } from '../engine/cards';
import type { Game, Result, RoleChange, Seat } from '../engine/game';
import { endingIn, roleIn, type RuleSet } from '../engine/ruleSet';
import { roleOf, seatsOf } from '../engine/table';
import { rulesOf } from '../machines/game/ruleSets';
import { seatSchema } from './moves';
import { isSame } from './versions/edits';

export interface Outcome {
  readonly result: Result;
  readonly deaths: readonly { readonly seat: Seat; readonly cause: string }[];
  /** It is left out if everyone ended with the role that they were dealt. */
  readonly roleChanges?: readonly RoleChange[];
  /** These players ended on another side than their last card's. It is left out if there are none. */
  readonly sideChanges?: readonly { readonly seat: Seat; readonly side: string }[];
}

export const outcomeSchema = v.looseObject({
  result: v.looseObject({ side: v.string(), winners: v.array(seatSchema) }),
  deaths: v.array(v.looseObject({ seat: seatSchema, cause: v.string() })),
  roleChanges: v.exactOptional(v.array(v.looseObject({ seat: seatSchema, role: v.string() }))),
  sideChanges: v.exactOptional(v.array(v.looseObject({ seat: seatSchema, side: v.string() })))
});

export function outcomeOf(result: Result, game: Game): Outcome {
  const { deaths, roleChanges } = game;
  const rules = rulesOf(game);
  const sideChanges = seatsOf(game).flatMap((seat) => {
    const side = rules.sideOf?.(game, seat).id;
    return side && side !== roleIn(rules, roleOf(game, seat))?.side.id ? { seat, side } : [];
  });
  return {
    result,
    deaths: deaths.map(({ seat, cause }) => ({ seat, cause })),
    ...(roleChanges.length > 0 && { roleChanges }),
    ...(sideChanges.length > 0 && { sideChanges })
  };
}

/** The role with which a player ended the game, and so won or lost it. */
export const finalRole = (
  { roleChanges }: Pick<Outcome, 'roleChanges'>,
  seat: Seat,
  dealt: string | null
): string | null => roleChanges?.findLast((change) => change.seat === seat)?.role ?? dealt;

/** The team for which a player won or lost. A win of their own, as the lovers', is no win for the side that they beat. */
export function finalTeam(rules: RuleSet, outcome: Outcome, seat: Seat, role: Role): Team {
  const { side, winners } = outcome.result;
  const ending = endingIn(rules, side);
  if (ending?.camp === 'neutral' && role.side.camp !== 'neutral' && winners.includes(seat))
    return ending;
  const changed = outcome.sideChanges?.find((change) => change.seat === seat);
  return endingIn(rules, changed?.side ?? (role.playsAlone ? role.id : undefined)) ?? role.side;
}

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
    // Whether a neutral wins is for its game to say, and so is who wins where players can change sides.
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
