// Reads a seating plan that was made in a spreadsheet, and checks that it can be played.
import { fault, type Fault } from '../../engine/faults';
import {
  isNamed,
  MAX_NAME_LENGTH,
  nameKey,
  shownName,
  typedNameProblems
} from '../../record/names';
import type { Plan } from '../../tournament/seating';
import { upTo } from '../../tournament/seating/grid';
import { MOST } from '../../tournament/tournament';
import { cellsOf, linesOf, SEPARATORS, unquoted } from '../paste/cells';
import type { Row } from './headings';
import { placesIn, type Place } from './places';

/** The largest plan that the app makes fits, with a row for each seat. */
export const MAX_PLAN_LENGTH = 1_000_000;

export interface SheetPlan {
  /** Each player as first spelt. The plan's numbers refer to this list. */
  readonly names: readonly string[];
  readonly firstRound: number;
  readonly plan: Plan;
}

function rowsOf(text: string): Row[] {
  const lines = linesOf(text);
  const filled = lines.filter(isNamed);
  const isInMost = (separator: RegExp): boolean =>
    filled.filter((line) => cellsOf(line, separator).length > 1).length * 2 > filled.length;
  const separator = SEPARATORS.map((each) => new RegExp(each)).find(isInMost) ?? /\t/;
  return lines.map((line) => cellsOf(line, separator).map(unquoted));
}

/** The first thing that is wrong with a row, given the rows above it. */
function rowFault(places: readonly Place[], seats: number): Fault | undefined {
  const taken = new Map<string, number>();
  const playing = new Map<string, number>();
  for (const place of places) {
    const { row, round, table, seat, name } = place;
    const [chair, turn] = [`${round} ${table} ${seat}`, `${round} ${nameKey(name)}`];
    const values = { ...place, name: shownName(name) };
    if (typedNameProblems([name])[0]) return fault('plan.badName', { row, max: MAX_NAME_LENGTH });
    if (seat > seats) return fault('plan.noSuchSeat', { ...values, seats });
    if (taken.has(chair))
      return fault('plan.seatTwice', { ...values, other: taken.get(chair) ?? 0 });
    if (playing.has(turn))
      return fault('plan.playerTwice', { ...values, other: playing.get(turn) ?? 0 });
    taken.set(chair, row);
    playing.set(turn, row);
  }
}

/** Splits places by their round or table, which must count up from `first` with none left out. */
function split(
  places: readonly Place[],
  part: 'round' | 'table',
  first: number
): Place[][] | Fault {
  const numbers = [...new Set(places.map((place) => place[part]))].sort((a, b) => a - b);
  const groups = numbers.map((number) => places.filter((place) => place[part] === number));
  const gap = numbers.findIndex((number, at) => number !== first + at);
  const after = groups[gap]?.[0];
  return after ? fault(`plan.gap.${part}`, { ...after, missing: first + gap }) : groups;
}

/** Rounds before `from` have begun already, and are left out. */
export function readPlan(text: string, seats: number, from = 1): SheetPlan | Fault {
  if (text.length > MAX_PLAN_LENGTH) return fault('plan.tooBig', MOST);
  const all = placesIn(rowsOf(text), seats);
  if ('says' in all) return all;
  if (all.length === 0) return fault('plan.notFound');
  const places = all.filter(({ round }) => round >= from);
  if (places.length === 0) return fault('plan.tooEarly', { round: from });
  const wrong = rowFault(places, seats);
  if (wrong) return wrong;

  const players = new Map<string, { number: number; name: string }>();
  for (const { name } of [...places].sort((a, b) => a.round - b.round))
    if (!players.has(nameKey(name))) players.set(nameKey(name), { number: players.size, name });
  const numbers = new Set(places.map(({ round }) => round));
  if (players.size > MOST.players || numbers.size > MOST.rounds) return fault('plan.tooBig', MOST);
  const firstRound = Math.min(...numbers);
  const rounds = split(places, 'round', firstRound);
  if ('says' in rounds) return rounds;

  const plan: number[][][] = [];
  for (const round of rounds) {
    const tables = split(round, 'table', 1);
    if ('says' in tables) return tables;
    for (const table of tables) {
      table.sort((a, b) => a.seat - b.seat);
      const empty = upTo(seats).find((at) => table[at]?.seat !== at + 1);
      const near = empty !== undefined && (table[empty - 1] ?? table[0]);
      if (near) return fault('plan.emptySeat', { ...near, seat: empty + 1 });
    }
    plan.push(
      tables.map((table) => table.map(({ name }) => players.get(nameKey(name))?.number ?? 0))
    );
  }
  return { names: [...players.values()].map(({ name }) => name), firstRound, plan };
}
