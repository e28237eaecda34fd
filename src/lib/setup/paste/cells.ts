import { tidyName } from '../../record/names';

const QUOTED = /^["“«„](.*)["”»“]$/u;

/** What is in quotes or brackets is never split. */
const WHOLE = /"[^"]*"|[“„][^“”]*[”“]|«[^«»]*»|\([^()]*\)|\[[^[\]]*\]/gu;

const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;

/** A spreadsheet puts quotes round a cell that has a line break in it. */
const QUOTED_CELL = /(?:^|[\t;,])"(?:[^"]|"")*"(?= *(?:[\t;,]|$))/gm;

/** The lines of a pasted text, blank ones too. A row of a spreadsheet is one line. */
export const linesOf = (text: string): string[] =>
  text
    .replace(INVISIBLE, '')
    .replace(QUOTED_CELL, (cell) => cell.replace(/[\r\n]+/g, ' '))
    .split(/\r*\n|[\r\u2028\u2029]/);

/** What may part the cells of a row, the likeliest first. */
export const SEPARATORS = ['\t', ';', ',', '\\|'];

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
