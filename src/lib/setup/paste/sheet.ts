import { isNamed } from '../../record/names';
import { cellsOf, isData, unquoted } from './cells';
import type { Entry } from './entry';
import { NAME_COLUMN, SURNAME_COLUMN } from './vocabulary';

type Row = readonly string[];

/** With fewer rows than the smallest table has players, the names run along the rows. */
const LEAST_ROWS = 4;

const isWord = (cell = ''): boolean => isNamed(cell) && !isData(cell);
const isWide = (row: Row): boolean => row.length > 1;

function columnsOf(rows: readonly Row[], test: (cell: string) => boolean): number[] {
  const filled = rows.filter((row) => row.some(isNamed));
  return [...(filled[0] ?? []).keys()].filter(
    (column) => filled.filter((row) => test(row[column] ?? '')).length * 2 > filled.length
  );
}

/** The columns that hold the name, if each row is one person. */
function nameColumns(header: Row | undefined, body: readonly Row[], tabs: boolean): number[] {
  if (header)
    return [NAME_COLUMN, SURNAME_COLUMN]
      .map((title) => header.findIndex((cell) => title.test(cell)))
      .filter((column) => column >= 0);
  const hasData = body.length > 1 && columnsOf(body, isData).length > 0;
  if (!hasData && !(tabs && body.length >= LEAST_ROWS)) return [];
  const [first, ...others] = columnsOf(body, isWord);
  if (first === undefined) return [];
  const names = body.map((row) => row[first]).filter(isWord);
  // Namesakes are told apart by the next column.
  return new Set(names).size < names.length ? [first, ...others.slice(0, 1)] : [first];
}

function readWith(lines: readonly string[], separator: string): Entry[] | null {
  const rows = lines.map((line) => cellsOf(line, new RegExp(separator)).map(unquoted));
  if (rows.filter(isWide).length * 2 <= rows.length || rows.length < 2) return null;
  const headerAt = rows.findIndex(
    (row) => isWide(row) && row.some((cell) => NAME_COLUMN.test(cell))
  );
  const start = headerAt < 0 ? rows.findIndex(isWide) : headerAt + 1;
  const body = rows.slice(start);
  const columns = nameColumns(rows[headerAt], body, separator === '\t');
  if (columns.length === 0) return null;
  const isRow = (row: Row, index: number): boolean =>
    index >= start && isWord(row[columns[0] ?? 0]) && !NAME_COLUMN.test(row[columns[0] ?? 0] ?? '');
  return rows.flatMap((row, index): Entry[] => {
    const kept = isRow(row, index);
    const cells = kept ? columns.map((column) => row[column] ?? '') : row.filter(isWord);
    return cells.some(isNamed) ? [{ name: cells.join(' ').trim(), kept }] : [];
  });
}

/** Reads rows copied from a spreadsheet or a CSV file, a person to a row. `null` if they are not that. */
export function readSheet(lines: readonly string[]): Entry[] | null {
  for (const separator of ['\t', ';', ',', '\\|']) {
    const entries = readWith(lines, separator);
    if (entries) return entries;
  }
  return null;
}
