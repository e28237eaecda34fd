// Compares who played with who was planned to, because a judge may work from an older plan.
import type { Named } from '../club/people/recognition';
import { fault, type Fault } from '../engine/faults';
import type { Seat } from '../engine/game';
import { shownName } from '../record/names';
import { reseating } from './changes';
import { keyByName } from './people';
import {
  entrantsOf,
  roundsOf,
  seatedIn,
  slotsOf,
  type Entrant,
  type Slot,
  type Tournament
} from './tournament';

/** A finished game whose players are not those of the plan. Only the organiser can say which is right. */
export interface Mismatch extends Slot {
  /** The whole table, as the game has it. */
  readonly players: readonly Entrant[];
  readonly seats: readonly { seat: Seat; played: Entrant; planned: Entrant }[];
}

export interface RoundFaults {
  readonly stage: number;
  readonly round: number;
  readonly faults: readonly Fault[];
}

export interface Attendance {
  /** The tournament with each finished game's own players in its seats. It is never stored. */
  readonly actual: Tournament;
  readonly mismatches: readonly Mismatch[];
  readonly faultyRounds: readonly RoundFaults[];
}

/** Who had each seat, if the plan has the right people. Two players who only swapped chairs stay as they sat. */
function seatsByPlan(planned: readonly string[], played: readonly string[]): readonly string[] {
  const absent = planned.filter((id) => !played.includes(id));
  const meant = played.map((id, at) =>
    planned.includes(id) ? id : ((absent.length === 1 ? absent[0] : planned[at]) ?? id)
  );
  const onlySwapped = meant.every((id, at) => meant[planned.indexOf(id)] === planned[at]);
  return onlySwapped ? meant : planned;
}

function faultyRoundsOf(
  plan: Tournament,
  actual: Tournament,
  mismatches: readonly Mismatch[]
): RoundFaults[] {
  const names = new Map([...plan.players, ...actual.players].map(({ id, name }) => [id, name]));
  const merged = new Map(
    plan.players.flatMap(({ id, formerIds = [] }) => formerIds.map((old) => [old, id]))
  );
  const personOf = (id: string): string => merged.get(id) ?? id;
  const naming = (code: 'twoSeats' | 'noSeat', ids: readonly string[]): Fault[] => {
    const listed = [...new Set(ids)].map((id) => shownName(names.get(id) ?? ''));
    return listed.length > 0 ? [fault(code, { names: listed.join(', ') })] : [];
  };

  return plan.stages.flatMap((planned, stage) => {
    const played = roundsOf(actual.stages[stage] ?? planned);
    const entered = entrantsOf(plan, planned).flatMap(({ id, out }) =>
      out || planned.standIns?.includes(id) ? [] : id
    );
    return roundsOf(planned).flatMap((fixtures, at) => {
      const seated = (played[at] ?? []).flatMap(({ seats }) => seats.map(personOf));
      const twice = seated.filter((id, index) => seated.indexOf(id) < index);
      // Where someone has two seats, anyone who sits out may be the one who should have had the second.
      const due = [...seatedIn(fixtures), ...(twice.length > 0 ? entered : [])];
      const faults = [
        ...mismatches
          .filter(({ fixture }) => fixtures.includes(fixture))
          .map(({ fixture }) => fault('notAsPlanned', { table: fixture.table })),
        ...naming('twoSeats', twice),
        ...naming(
          'noSeat',
          due.map(personOf).filter((id) => !seated.includes(id))
        )
      ];
      return faults.length > 0 ? { stage, round: fixtures[0]?.round ?? 0, faults } : [];
    });
  });
}

/** `tables` has the players of each finished game by its id, with the ids of their entrants. */
export function attendanceOf(
  plan: Tournament,
  tables: ReadonlyMap<string, readonly Named[]>
): Attendance {
  const entrants = new Map(plan.players.map((entrant) => [entrant.id, entrant]));
  const games = slotsOf(plan).flatMap((slot) => {
    const players = tables
      .get(slot.fixture.id)
      ?.map(({ name, personId }): Entrant => ({ id: personId ?? keyByName(name), name }));
    return players ? { ...slot, players } : [];
  });
  const seating = new Map(
    games.map(({ fixture, players }) => [fixture.id, players.map(({ id }) => id)])
  );
  const mismatches = games.flatMap((game) => {
    const byPlan = seatsByPlan(game.fixture.seats, seating.get(game.fixture.id) ?? []);
    const seats = game.players.flatMap((played, at) => {
      const planned = entrants.get(byPlan[at] ?? '');
      return planned && planned.id !== played.id ? { seat: at + 1, played, planned } : [];
    });
    return seats.length > 0 ? { ...game, seats } : [];
  });
  const actual = reseating(
    seating,
    games.flatMap(({ players }) => players)
  )(plan);
  return { actual, mismatches, faultyRounds: faultyRoundsOf(plan, actual, mismatches) };
}
