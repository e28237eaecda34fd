export type Cell = string | number;

const MONTH =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?';

/** What a spreadsheet would turn into something else. */
const NOT_TEXT = [
  // A formula or a number. Neither can begin with a letter or an emoji.
  /^[^\p{L}\p{Extended_Pictographic}\p{RI}]/u,
  /^(?:true|false)$/i,
  new RegExp(`^(?:${MONTH})[\\s./-]*\\d`, 'i')
];

/** Marks a name as text, with the apostrophe that spreadsheets use for it, wherever it needs one. */
export const textCell = (name: string): string =>
  NOT_TEXT.some((kind) => kind.test(name)) ? `'${name}` : name;

/** Where cells are parted by semicolons, it is because the comma is the decimal mark. */
const quoted = (cell: Cell, separator: string): string =>
  typeof cell === 'number'
    ? String(cell).replace('.', separator === ';' ? ',' : '.')
    : `"${cell.replaceAll('"', '""')}"`;

/** RFC 4180, behind the byte-order mark without which Excel garbles every letter outside ASCII. */
export const csv = (rows: readonly (readonly Cell[])[], separator: string): string =>
  `\uFEFF${rows.map((row) => `${row.map((cell) => quoted(cell, separator)).join(separator)}\r\n`).join('')}`;
