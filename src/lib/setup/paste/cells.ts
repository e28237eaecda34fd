import { tidyName } from '../../record/names';

const QUOTED = /^["“«„](.*)["”»“]$/u;

/** What is in quotes or brackets is never split. */
const WHOLE = /"[^"]*"|[“„][^“”]*[”“]|«[^«»]*»|\([^()]*\)|\[[^[\]]*\]/gu;

/** Splits a line at each separator that is outside quotes and brackets. */
export function cellsOf(line: string, separator: RegExp): string[] {
  const masked = line.replace(WHOLE, (whole) => '_'.repeat(whole.length));
  const cells: string[] = [];
  let start = 0;
  for (const { 0: found, index } of masked.matchAll(new RegExp(separator, 'gu'))) {
    cells.push(line.slice(start, index));
    start = index + found.length;
  }
  return [...cells, line.slice(start)].map(tidyName);
}

export const splitWords = (text: string): string[] => cellsOf(text, /\s/).filter(Boolean);

export const isLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);

export const isQuoted = (cell: string): boolean => QUOTED.test(cell);

export const unquoted = (cell: string): string =>
  isQuoted(cell) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
