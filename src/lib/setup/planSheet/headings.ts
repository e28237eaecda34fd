// The headings of a seating plan, in any of the app's languages.
import { NAME_COLUMN, SURNAME_COLUMN } from '../paste/vocabulary';

/** What says where a player sits. */
export const PARTS = ['round', 'table', 'seat'] as const;
export type Part = (typeof PARTS)[number];
export type Row = readonly string[];

const WORDS: Record<Part, string> = {
  round: 'round|game|tour|tur|raund|oyun|коло|круг|рунда|тура?|раунда?|игр[аы]',
  table: 'table|masa|маса|стола?',
  seat: 'seat|chair|place|position|slot|yer|мест[оа]|позиция|бокс|слот'
};
const NUMBER = '(?:no|nr|num|number|nömrəsi|број|бр|номер)';

const patternsOf = (word: string): Record<'title' | 'numberFirst' | 'numberLast', RegExp> => ({
  title: new RegExp(
    `^[^\\p{L}\\d]*(?:${NUMBER}[. _]+)?(?:${word})(?:[ _]?${NUMBER})?[^\\p{L}\\d]*$`,
    'iu'
  ),
  numberFirst: new RegExp(`(?:^|\\D)(\\d\\d?)(?:-?\\p{L}{1,2}|\\.)? (?:${word})(?!\\p{L})`, 'iu'),
  numberLast: new RegExp(`(?:^|\\P{L})(?:${word})(?:[ _#№.:-]*(\\d\\d?)(?!\\d)| ([a-h])$)`, 'iu')
});
const PATTERNS = {
  round: patternsOf(WORDS.round),
  table: patternsOf(WORDS.table),
  seat: patternsOf(WORDS.seat)
};

/** The column that has this title, or -1. */
export const columnOf = (part: Part, row: Row): number =>
  row.findIndex((cell) => PATTERNS[part].title.test(cell));

/** The columns of the first name and the surname, or the one of the whole name. */
export const nameColumnsOf = (row: Row): number[] =>
  [NAME_COLUMN, SURNAME_COLUMN]
    .map((title) => row.findIndex((cell) => title.test(cell) && !/\d/.test(cell)))
    .filter((column) => column >= 0);

/** Tables may have letters, from A, in place of numbers. */
const letterNumber = (letter: string): number => parseInt(letter, 36) - 9;

/** Gives 3 for "Round 3" or "3-й тур", and 0 for a cell that is no such heading. */
export function headingNumber(part: Part, cell: string): number {
  const [, digits, letter] =
    PATTERNS[part][/^\d/.test(cell) ? 'numberFirst' : 'numberLast'].exec(cell) ?? [];
  return letter ? letterNumber(letter) : Number(digits ?? 0);
}

/** Gives 3 for "3", "03", "3." or "3,0", and 0 for anything else. */
export const plainNumber = (cell = ''): number =>
  Number(/^['#№]? ?(\d+)(?:[.,]0*|\))?$/.exec(cell)?.[1] ?? 0);

/** The number in a column that is known to hold rounds, tables or seats, or 0. */
export const numberIn = (part: Part, cell: string): number =>
  plainNumber(cell.replace(/^\p{L}(?=\d)/u, '')) ||
  headingNumber(part, cell) ||
  (part === 'table' && /^[a-z]$/i.test(cell) ? letterNumber(cell) : 0);
