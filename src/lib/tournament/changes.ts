// What an organiser may do to a tournament.
import { withDefaults } from '../engine/options';
import type { Plan } from './seating';
import {
  defaultRates,
  fixtureId,
  roundsOf,
  seatedIn,
  slotsOf,
  withStandIns,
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
    stages[stage] = withStandIns(
      { ...before, name, weight, schedule: [...kept, ...fresh] },
      before?.standIns ?? []
    );
    const seated = seatedIn(stages.flatMap(({ schedule }) => schedule));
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

export const standingIn = (stage: number, id: string, isStandIn: boolean): Change =>
  changingStage(stage, ({ standIns = [], ...now }) =>
    withStandIns(now, isStandIn ? [...standIns, id] : standIns.filter((each) => each !== id))
  );

/** Who has a seat in the rounds of these games, and so can't stand in for anyone in them. */
export function busyDuring(tournament: Tournament, games: readonly string[]): Set<string> {
  const slots = slotsOf(tournament);
  const wanted = slots.filter(({ fixture }) => games.includes(fixture.id));
  const alongside = slots.filter(({ stage, fixture }) =>
    wanted.some((slot) => slot.stage === stage && slot.fixture.round === fixture.round)
  );
  return seatedIn(alongside.map(({ fixture }) => fixture));
}

/** The entrants' ids in seat order, for each of some games. */
export type Seating = ReadonlyMap<string, readonly string[]>;

/** Whoever is new to the stage is a stand-in, unless they take over all the games of an entrant. */
function reseated(stage: Stage, seating: Seating): Stage {
  const schedule = stage.schedule.map((each) => ({
    ...each,
    seats: seating.get(each.id) ?? each.seats
  }));
  const [before, after] = [seatedIn(stage.schedule), seatedIn(schedule)];
  const { standIns = [] } = stage;
  const newcomers = stage.schedule.flatMap(({ id, seats }) =>
    seats.flatMap((going, at) => {
      const coming = seating.get(id)?.[at] ?? going;
      return !before.has(coming) && (after.has(going) || standIns.includes(going)) ? coming : [];
    })
  );
  return withStandIns({ ...stage, schedule }, [...standIns, ...newcomers]);
}

/** Changes who sits in some games. Any of the `people` who is new is entered, and a stand-in who is left with no seat goes. */
export const reseating =
  (seating: Seating, people: readonly Entrant[]): Change =>
  (tournament) => {
    const stages = tournament.stages.map((stage) => reseated(stage, seating));
    const seated = seatedIn(stages.flatMap(({ schedule }) => schedule));
    const wereStandIns = tournament.stages.flatMap(({ standIns = [] }) => standIns);
    const players = new Map(
      tournament.players
        .filter(({ id }) => seated.has(id) || !wereStandIns.includes(id))
        .map((entrant) => [entrant.id, entrant])
    );
    for (const { id, name } of people)
      if (seated.has(id) && !players.has(id)) players.set(id, { id, name });
    return { ...tournament, players: [...players.values()], stages };
  };

/** The substitute takes the same seats in these games, and scores for themself. */
export const substituting =
  (going: string, coming: Entrant, games: readonly string[]): Change =>
  (tournament) => {
    const seating = slotsOf(tournament)
      .map(({ fixture }) => fixture)
      .filter(({ id, seats }) => games.includes(id) && !seats.includes(coming.id))
      .map(
        ({ id, seats }) => [id, seats.map((each) => (each === going ? coming.id : each))] as const
      );
    const players = including(tournament.players, [coming]);
    return reseating(new Map(seating), [])({ ...tournament, players });
  };

/**
 * Makes the plan say who really played in some games. Anyone who was also due at a table of the same
 * round that is not `begun` gives that seat to one of those whom they displaced.
 */
export const followingGames =
  (played: Seating, people: readonly Entrant[], begun: ReadonlySet<string>): Change =>
  (tournament) => {
    const seating = new Map(played);
    const isOut = (id: string): boolean =>
      tournament.players.some((one) => one.id === id && one.out);
    for (const round of tournament.stages.flatMap(roundsOf)) {
      const busy = round.flatMap(({ id }) => played.get(id) ?? []);
      const seated = round.flatMap(({ id, seats }) => played.get(id) ?? seats);
      const displaced = [...seatedIn(round)].filter((id) => !seated.includes(id) && !isOut(id));
      for (const { id, seats } of round.filter(({ id }) => !begun.has(id) && !played.has(id)))
        seating.set(
          id,
          seats.map((each) => (busy.includes(each) && displaced.shift()) || each)
        );
    }
    return reseating(seating, people)(tournament);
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
