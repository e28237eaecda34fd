export type Cell = string | number;

/** What a spreadsheet would turn into a formula, a number, a truth value or a date. */
const NOT_TEXT =
  /^(?:\P{L}|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d)/iu;

/** Marks a name as text, with the apostrophe that spreadsheets use for it, wherever it needs one. */
export const asText = (name: string): string => (NOT_TEXT.test(name) ? `'${name}` : name);

/** Where cells are parted by semicolons, it is because the comma is the decimal mark. */
const quoted = (cell: Cell, separator: string): string =>
  typeof cell === 'number'
    ? String(cell).replace('.', separator === ';' ? ',' : '.')
    : `"${cell.replaceAll('"', '""')}"`;

/** RFC 4180, behind the byte-order mark without which Excel garbles every letter outside ASCII. */
export const csv = (rows: readonly (readonly Cell[])[], separator: string): string =>
  `\uFEFF${rows.map((row) => `${row.map((cell) => quoted(cell, separator)).join(separator)}\r\n`).join('')}`;
