// Goes down the rows of a seating plan, and finds where each name sits.
import { fault, type Fault } from '../../engine/faults';
import { quote } from '../../record/moves';
import { headingNumber, numberIn, plainNumber, type Part, type Row } from './headings';
import {
  guessedLayout,
  headingsIn,
  layoutUnder,
  mayBeName,
  type Layout,
  type NameColumn
} from './layout';

export interface Place extends Readonly<Record<Part, number>> {
  readonly name: string;
  /** The row of the spreadsheet, from 1. */
  readonly row: number;
}

const filledIn = (row: Row): number => row.filter(Boolean).length;

/** A plan with no headings begins at the first row that is as full as most are, which leaves out a title. */
function firstRowOfCells(rows: readonly Row[]): number {
  const widths = rows
    .map(filledIn)
    .filter(Boolean)
    .sort((a, b) => a - b);
  const usual = widths[widths.length >> 1] ?? 1;
  return rows.findIndex((row) => filledIn(row) >= usual && row.some(mayBeName));
}

/** A row's own round, table and seat, as they are written. A grid need not give its columns of numbers a title. */
function labelsOf(row: Row, { columns, names }: Layout): Record<Part, string> {
  const untitled = row
    .slice(0, names[0]?.at)
    .filter((cell, at) => cell && !Object.values(columns).includes(at) && names[0]?.table);
  const seat = row[columns.seat] ?? untitled.pop() ?? '';
  const round = row[columns.round] ?? untitled.findLast((cell) => plainNumber(cell)) ?? '';
  return { round, table: row[columns.table] ?? '', seat };
}

/** A heading may stand over two columns: the seats, and the names. */
function playerIn(
  row: Row,
  { names }: Layout,
  { at, surnameAt = -1, table, round }: NameColumn
): { name: string; seat: number } {
  const [cell = '', next = ''] = [row[at], row[at + 1]];
  const isPair =
    !!(table ?? round) &&
    !!plainNumber(cell) &&
    !names.some((other) => other.at === at + 1) &&
    !plainNumber(next);
  if (isPair && next) return { name: next, seat: plainNumber(cell) };
  // A spreadsheet marks a name such as 007 as text with an apostrophe.
  return { name: `${cell} ${row[surnameAt] ?? ''}`.trim().replace(/^'(?=\P{L})/u, ''), seat: 0 };
}

/** A new heading ends the rounds that stood side by side above it. */
function forOneRound({ columns, names }: Layout): Layout {
  const first = names.filter(({ round }) => round === names[0]?.round);
  return { columns, names: first.map((column) => ({ ...column, round: undefined })) };
}

export function placesIn(rows: readonly Row[], seats: number): Place[] | Fault {
  const start = firstRowOfCells(rows);
  const guess = guessedLayout(rows[start] ?? []);
  const isList = guess.columns.seat >= 0;
  const hasHeadings = rows.some((row) => layoutUnder(row, isList ? guess : undefined));
  const places: Place[] = [];
  const counts = new Map<string, number>();
  let layout: Layout | undefined;
  // A round or a table that is written once, as in merged cells, holds for the rows below it.
  const now = { round: 1, table: 1 };
  let [hasRounds, hasSeats] = [false, false];

  for (const [index, cells] of rows.entries()) {
    if (!hasHeadings && index === start) layout = guess;
    const [{ round: heading = 0 } = {}] = headingsIn('round', cells);
    if (heading) [now.round, hasRounds] = [heading, true];
    if (heading && layout) layout = forOneRound(layout);
    const headed = layoutUnder(cells, layout);
    if (headed) [layout, now.table] = [headed, headed.names[0]?.table ?? now.table];
    if (headed || !layout) continue;

    const row = cells.map((cell) => (headingNumber('round', cell) ? '' : cell));
    const labels = labelsOf(row, layout);
    for (const column of layout.names) {
      const { name, seat: ownSeat } = playerIn(row, layout, column);
      const written = column.seat || ownSeat || numberIn('seat', labels.seat);
      const isGrid = layout.columns.table < 0 && (layout.names.length > 1 || !!column.table);
      // This leaves out a note, a total, or a row of judges. If it was a player, their seat is found to be empty.
      const isAside = !written && (labels.seat ? isGrid : hasSeats);
      if (!name || isAside) continue;
      for (const part of ['round', 'table', 'seat'] as const)
        if (labels[part] && !numberIn(part, labels[part]) && !(part === 'seat' && written))
          return fault(`plan.notNumber.${part}`, { row: index + 1, found: quote(labels[part]) });
      if (labels.round) [now.round, hasRounds] = [numberIn('round', labels.round), true];
      if (labels.table) now.table = numberIn('table', labels.table);
      hasSeats ||= !!written;

      const table = column.table ?? now.table;
      const countIn = (round: number): number => counts.get(`${round} ${table}`) ?? 0;
      if (!hasRounds && countIn(now.round) >= seats) now.round++;
      const round = column.round ?? now.round;
      places.push({ row: index + 1, round, table, seat: written || countIn(round) + 1, name });
      counts.set(`${round} ${table}`, countIn(round) + 1);
    }
  }
  return places;
}
