import { cellsOf, isLowerCase, SEPARATORS, unquoted } from './cells';
import { entryOf, hasContent, leftOut, type Entry } from './entry';
import { withoutMarks } from './lines';
import { FEWEST_PLAYERS } from './list';
import { NAME_COLUMN, SURNAME_COLUMN } from './vocabulary';

export interface Reading {
  /** The columns that make up a name, each by its title or first cell. With none, all the text is read. */
  readonly columns: readonly string[];
  readonly entries: readonly Entry[];
}

type Row = readonly string[];

const isWord = (cell = ''): boolean => /\p{L}/u.test(cell) && !/@\S+\.|:\/\//.test(cell);
const isFigure = (cell = ''): boolean => hasContent(cell) && !isWord(cell);
const isFull = (row: Row): boolean => row.filter(Boolean).length > 1;

/** The columns in which most rows have such a cell. */
function columnsOf(rows: readonly Row[], test: (cell?: string) => boolean): number[] {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  return [...Array(width).keys()].filter(
    (column) => rows.filter((row) => test(row[column])).length * 2 > rows.length
  );
}

/** The header names a column of names, or else has a word over a column of figures. */
function headerOf(full: readonly Row[]): Row | undefined {
  const [first, ...others] = full;
  return (
    full
      .slice(0, 3)
      .find((row) => row.some((cell) => NAME_COLUMN.test(cell) && !/\d/.test(cell))) ??
    (columnsOf(others, isFigure).some((column) => isWord(first?.[column])) ? first : undefined)
  );
}

function readingsOf(rows: readonly Row[], separator: string): Reading[] {
  const header = headerOf(rows.filter(isFull));
  const above = rows.slice(0, header ? rows.indexOf(header) + 1 : 0);
  const body = rows.slice(above.length);
  const filled = body.filter((row) => row.some(isWord));
  const words = columnsOf(filled, isWord);
  // Comma-separated words count as a sheet only if enough rows have two cells. Otherwise the commas separate names.
  const isEven = filled.length >= FEWEST_PLAYERS && filled.every(({ length }) => length === 2);
  const isSure = header || separator === '\t' || columnsOf(filled, isFigure).length > 0;
  if (words.length === 0 || !(isSure || isEven)) return [];

  const cellsIn = (column: number): string[] => filled.map((row) => row[column] ?? '');
  const titled = (title: RegExp): number[] =>
    header?.flatMap((cell, column) => (title.test(cell) ? column : [])).slice(0, 1) ?? [];
  const whole = (row: Row): Entry[] => leftOut(row.filter(Boolean).join(' · '));
  const isSurnameFirst = !isSure && separator === ',';

  function read(columns: readonly number[]): Reading {
    const names = body.map((row) =>
      columns.flatMap((column) => row[column] || []).join(isSurnameFirst ? ', ' : ' ')
    );
    const entries = withoutMarks(names).flatMap(({ text, isOut }, index) => {
      const row = body[index] ?? [];
      if (!hasContent(text)) return row.some(isWord) ? whole(row) : [];
      const isAgain = text === header?.[columns[0] ?? 0];
      return isOut || isAgain ? leftOut(text) : entryOf(text);
    });
    const titles = columns.map((column) => header?.[column] || `${cellsIn(column).find(isWord)}…`);
    return { columns: titles, entries: [...above.flatMap(whole), ...entries] };
  }

  // People's names differ from row to row, and those of their clubs and towns do not.
  const varied = words.filter((column) => new Set(cellsIn(column)).size * 2 > filled.length);
  const named = [...titled(NAME_COLUMN), ...titled(SURNAME_COLUMN)];
  const pair = words.slice(0, 2);
  const isFullName = isSurnameFirst && varied.includes(1) && !cellsIn(1).some(isLowerCase);
  const best = named.length > 0 ? named : isFullName ? pair : [varied[0] ?? words[0] ?? 0];
  const offered = [...words, ...(header?.keys() ?? [])].filter((one) => cellsIn(one).some(isWord));
  const choices = [best, ...offered.map((one) => [one])];
  if (!header) choices.push(pair);
  const everyCell = body.flat().flatMap((cell) => (isWord(cell) ? entryOf(cell) : []));
  return [
    ...[...new Map(choices.map((columns) => [columns.join(), columns])).values()].map(read),
    { columns: [], entries: [...above.flatMap(whole), ...everyCell] }
  ];
}

/** The likeliest reading comes first. There is none if the lines are not a sheet. */
export function readSheet(lines: readonly string[]): Reading[] {
  for (const separator of SEPARATORS) {
    const rows = lines.map((line) => cellsOf(line, new RegExp(separator)).map(unquoted));
    const wide = rows.filter(({ length }) => length > 1).length;
    const readings =
      wide > 1 && wide * 2 > rows.length && rows.some(isFull) ? readingsOf(rows, separator) : [];
    if (readings.length > 0) return readings;
  }
  return [];
}
