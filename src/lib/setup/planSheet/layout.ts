// Says which columns of a seating plan hold what, from a row of headings or else from the cells.
import {
  columnOf,
  headingNumber,
  nameColumnsOf,
  PARTS,
  plainNumber,
  type Part,
  type Row
} from './headings';

/** A column of players, with whatever its heading says of where they sit. */
export interface NameColumn extends Partial<Record<Part, number>> {
  readonly at: number;
  readonly surnameAt?: number;
}

export interface Layout {
  /** The columns that give each row's round, table and seat, or -1. */
  readonly columns: Readonly<Record<Part, number>>;
  readonly names: readonly NameColumn[];
}

/** The cells of a row that are headings such as "Table 2". */
export const headingsIn = (part: Part, row: Row): NameColumn[] =>
  row.flatMap((cell, at): NameColumn | [] => {
    const number = headingNumber(part, cell);
    return number ? { at, [part]: number } : [];
  });

/** The layout that a row of headings begins, if it is one. `above` is the layout so far. */
export function layoutUnder(row: Row, above: Layout | undefined): Layout | undefined {
  const [round = -1, table = -1, seat = -1] = PARTS.map((part) => columnOf(part, row));
  const columns = { round, table, seat };
  const isTitled = Math.max(round, table, seat) >= 0;
  const [at, surnameAt] = nameColumnsOf(row);
  if (isTitled && at !== undefined) {
    // Tables that stand side by side may each have "Seat" and "Name" under their headings.
    const isRepeated = row.lastIndexOf(row[at] ?? '') > at;
    return isRepeated && above ? above : { columns, names: [{ at, surnameAt }] };
  }

  const headings = row.map((cell, column) =>
    Object.values(above?.columns ?? {}).includes(column) && !isTitled ? '' : cell
  );
  const rounds = headingsIn('round', headings);
  const across = rounds.length > 1 ? rounds : (above?.names ?? []);
  const tables = headingsIn('table', headings).map((column) => ({
    ...column,
    round: across.findLast((each) => each.at <= column.at)?.round
  }));
  // Bare numbers are tables, unless each row is a table.
  const numbered = row.flatMap((cell, at): NameColumn | [] =>
    isTitled && plainNumber(cell) ? { at, [table < 0 ? 'table' : 'seat']: plainNumber(cell) } : []
  );
  const seats = isTitled ? headingsIn('seat', row) : [];
  const names = [tables, rounds.length > 1 ? rounds : [], seats, numbered].find(
    ({ length }) => length > 0
  );
  if (names) return { columns, names };
  // Beside these two titles, the names are in the first other column, whatever it is called.
  const other = row.findIndex((cell, column) => cell && !Object.values(columns).includes(column));
  return table >= 0 && seat >= 0 ? { columns, names: [{ at: other }] } : undefined;
}

export const mayBeName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !PARTS.some((part) => headingNumber(part, cell));

/** With no headings, the numbers before the names are the round, the table and the seat, or the last of those. */
export function guessedLayout(row: Row): Layout {
  const names = row.flatMap((cell, at) => (mayBeName(cell) ? { at } : []));
  const labels = row.slice(0, names[0]?.at).flatMap((cell, at) => (cell ? at : []));
  const [round = -1, table = -1, seat = -1] = labels.length >= 3 ? labels.slice(-3) : [];
  return {
    columns: { round, table, seat },
    names:
      seat < 0 ? names.map((column, index) => ({ ...column, table: index + 1 })) : names.slice(0, 1)
  };
}
