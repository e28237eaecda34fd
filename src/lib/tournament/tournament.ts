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
  /** The ids of other entries that turned out to be this person. */
  readonly formerIds?: readonly string[];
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
  /** The ids of those who are in this stage only to fill someone else's seat. */
  readonly standIns?: readonly string[];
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
  /** Whether stand-ins get places in the standings. If not, they are listed under everyone else. */
  readonly rankStandIns?: boolean;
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

export function roundsOf({ schedule }: Stage): Fixture[][] {
  const rounds = new Map<number, Fixture[]>();
  for (const fixture of schedule)
    rounds.set(fixture.round, [...(rounds.get(fixture.round) ?? []), fixture]);
  return [...rounds].sort(([a], [b]) => a - b).map(([, fixtures]) => fixtures);
}

/** The ids of all who have a seat in these games. */
export const seatedIn = (fixtures: readonly Fixture[]): Set<string> =>
  new Set(fixtures.flatMap(({ seats }) => seats));

export function entrantsOf({ players }: Tournament, { schedule }: Stage): Entrant[] {
  const seated = seatedIn(schedule);
  return players.filter(({ id }) => seated.has(id));
}

/** An empty list is left out, because a field that earlier releases lacked would make a new version. */
export function withStandIns(stage: Stage, ids: readonly string[]): Stage {
  const standIns = [...seatedIn(stage.schedule)].filter((id) => ids.includes(id)).sort();
  return { ...stage, standIns: standIns.length > 0 ? standIns : undefined };
}
