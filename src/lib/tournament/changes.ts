// What an organiser may do to a tournament.
import { withDefaults } from '../engine/options';
import type { Plan } from './seating';
import {
  defaultRates,
  fixtureId,
  slotsOf,
  type Entrant,
  type Fixture,
  type Pair,
  type ScoredRules,
  type Stage,
  type Tournament
} from './tournament';

export type Change = (tournament: Tournament) => Tournament;

export const newTournament = (id: string, rules: ScoredRules, createdAt: string): Tournament => ({
  id,
  name: '',
  rules: rules.id,
  createdAt,
  options: withDefaults(rules.options),
  scoring: defaultRates(rules.scoring),
  players: [],
  apart: [],
  stages: [],
  hidden: false,
  formerly: []
});

export const changingStage =
  (index: number, change: (stage: Stage) => Stage): Change =>
  (tournament) => ({
    ...tournament,
    stages: tournament.stages.map((stage, at) => (at === index ? change(stage) : stage))
  });

/** Adds these entrants, and brings back any of them who had dropped out. */
function including(players: readonly Entrant[], coming: readonly Entrant[]): Entrant[] {
  const byId = new Map(players.map((entrant) => [entrant.id, entrant]));
  for (const { id, name } of coming) byId.set(id, { ...byId.get(id), id, name, out: undefined });
  return [...byId.values()];
}

export interface Planned extends Pick<Stage, 'name' | 'weight'> {
  /** The stage's index. One past the last adds a stage. */
  readonly stage: number;
  /** The rounds before this one stay as they are. */
  readonly from: number;
  /** The entrants that the plan's numbers refer to. */
  readonly players: readonly Entrant[];
  readonly apart: readonly Pair[];
  readonly plan: Plan;
}

export const planning =
  ({ stage, name, weight, from, players, apart, plan }: Planned): Change =>
  (tournament) => {
    const before = tournament.stages[stage];
    const fresh = plan.flatMap((tables, index) =>
      tables.map((seats, at): Fixture => {
        const [round, table] = [from + index, at + 1];
        const id = fixtureId(tournament, stage, round, table);
        return { id, round, table, seats: seats.map((player) => players[player]?.id ?? '') };
      })
    );
    const kept = before?.schedule.filter(({ round }) => round < from) ?? [];
    const stages = [...tournament.stages];
    stages[stage] = { ...before, name, weight, schedule: [...kept, ...fresh] };
    const seated = new Set(
      stages.flatMap(({ schedule }) => schedule.flatMap(({ seats }) => seats))
    );
    return {
      ...tournament,
      players: including(tournament.players, players).filter(({ id }) => seated.has(id)),
      apart: apart.filter((pair) => pair.every((id) => seated.has(id))),
      stages
    };
  };

export const droppingOut =
  (id: string, out: boolean): Change =>
  (tournament) => ({
    ...tournament,
    players: tournament.players.map((entrant) =>
      entrant.id === id ? { ...entrant, out: out || undefined } : entrant
    )
  });

/** Who has a seat in the rounds of these games, and so can't stand in for anyone in them. */
export function busyDuring(tournament: Tournament, games: readonly string[]): Set<string> {
  const slots = slotsOf(tournament);
  const wanted = slots.filter(({ fixture }) => games.includes(fixture.id));
  const alongside = slots.filter(({ stage, fixture }) =>
    wanted.some((slot) => slot.stage === stage && slot.fixture.round === fixture.round)
  );
  return new Set(alongside.flatMap(({ fixture }) => fixture.seats));
}

/** The substitute takes the same seats in these games, and scores for themself. */
export const substituting =
  (going: string, coming: Entrant, games: readonly string[]): Change =>
  (tournament) => {
    const swap = (fixture: Fixture): Fixture =>
      games.includes(fixture.id) && !fixture.seats.includes(coming.id)
        ? { ...fixture, seats: fixture.seats.map((id) => (id === going ? coming.id : id)) }
        : fixture;
    return {
      ...tournament,
      players: including(tournament.players, [coming]),
      stages: tournament.stages.map((stage) => ({ ...stage, schedule: stage.schedule.map(swap) }))
    };
  };

/** Copies in the fixtures of these games that only the other plan has, so that no game stops counting. */
export const adopting =
  (other: Tournament, games: ReadonlySet<string>): Change =>
  (tournament) => {
    const placed = new Set(slotsOf(tournament).map(({ fixture }) => fixture.id));
    const isStray = ({ id }: Fixture): boolean => games.has(id) && !placed.has(id);
    const strays = other.stages.map(({ schedule }) => schedule.filter(isStray));
    const needed = strays.findLastIndex((fixtures) => fixtures.length > 0) + 1;
    const lacking = other.stages
      .slice(tournament.stages.length, needed)
      .map((stage) => ({ ...stage, schedule: [] }));
    const strangers = new Set(strays.flat().flatMap(({ seats }) => seats));
    for (const { id } of tournament.players) strangers.delete(id);
    return {
      ...tournament,
      players: [...tournament.players, ...other.players.filter(({ id }) => strangers.has(id))],
      stages: [...tournament.stages, ...lacking].map((stage, at) => ({
        ...stage,
        schedule: [...stage.schedule, ...(strays[at] ?? [])].sort(
          (a, b) => a.round - b.round || a.table - b.table
        )
      }))
    };
  };
