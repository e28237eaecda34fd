import type { Options } from '../engine/options';
import type { RuleSet } from '../engine/ruleSet';
import type { Rates, Scoring } from '../engine/capabilities/scoring';
import { RULE_SETS } from '../machines/game/ruleSets';
import { lineageOf, type Lineage } from '../record/versions/lineage';

/** The limits of what the app will plan. An imported file may exceed them. */
export const MOST = { players: 200, rounds: 60, weight: 100 } as const;

export interface Entrant {
  /** The `personId` of their seats. */
  readonly id: string;
  readonly name: string;
  /** They have dropped out. The games that they played still count. */
  readonly out?: boolean;
}

/** A game in the plan. The record of that game has the same id, on whichever device it is played. */
export interface Fixture {
  readonly id: string;
  readonly round: number;
  readonly table: number;
  /** The entrants' ids, in seat order. */
  readonly seats: readonly string[];
}

export interface Stage {
  readonly name: string;
  readonly weight: number;
  readonly schedule: readonly Fixture[];
}

export type Pair = readonly [string, string];

/** A tournament without its games, which are stored with all others. Unknown fields are kept. */
export interface Tournament {
  readonly id: string;
  readonly name: string;
  readonly rules: string;
  readonly createdAt?: string;
  readonly options: Options;
  readonly scoring: Rates;
  readonly players: readonly Entrant[];
  readonly apart: readonly Pair[];
  readonly stages: readonly Stage[];
  /** Whether the standings are kept from the players. */
  readonly hidden: boolean;
  readonly formerly: Lineage;
}

export type ScoredRules = RuleSet & { readonly scoring: Scoring };

/** The rule sets that are played for points. */
export const SCORED = RULE_SETS.filter((rules): rules is ScoredRules => !!rules.scoring);

/** The rule set of a tournament or game that has already been checked. */
export function scoredRulesOf({ rules: id }: { readonly rules: string }): ScoredRules {
  const rules = SCORED.find((each) => each.id === id);
  if (!rules) throw new Error(`The rule set ${id} has no scoring`);
  return rules;
}

export const defaultRates = ({ rates }: Scoring): Rates =>
  Object.fromEntries(Object.entries(rates).map(([id, rate]) => [id, rate.default]));

export const lineageOfTournament = (tournament: Tournament): Lineage =>
  lineageOf(tournament, { ...tournament, formerly: undefined });

/** Makes a change, and notes the version that it was made to. */
export function revised(before: Tournament, change: (now: Tournament) => Tournament): Tournament {
  const formerly = lineageOfTournament(before);
  const after = { ...change(before), formerly };
  return lineageOfTournament(after).at(-1) === formerly.at(-1) ? before : after;
}

/** A fixture has the same id on every device and in every plan, so that two games at one table are seen to clash. */
export const fixtureId = (
  { id }: Tournament,
  stage: number,
  round: number,
  table: number
): string => [id, stage + 1, round, table].join('-');

/** A fixture, with the stage that it is in. */
export interface Slot {
  readonly stage: number;
  readonly fixture: Fixture;
}

export const slotsOf = ({ stages }: Tournament): Slot[] =>
  stages.flatMap(({ schedule }, stage) => schedule.map((fixture) => ({ stage, fixture })));

export const slotOf = (tournament: Tournament, game: string): Slot | undefined =>
  slotsOf(tournament).find(({ fixture }) => fixture.id === game);

export const roundsOf = ({ schedule }: Stage): Fixture[][] =>
  [...new Set(schedule.map(({ round }) => round))]
    .sort((a, b) => a - b)
    .map((round) => schedule.filter((fixture) => fixture.round === round));

export function entrantsOf({ players }: Tournament, { schedule }: Stage): Entrant[] {
  const seated = new Set(schedule.flatMap(({ seats }) => seats));
  return players.filter(({ id }) => seated.has(id));
}
