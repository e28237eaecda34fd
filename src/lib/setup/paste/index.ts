import { isNamed, seatNumberIn } from '../../record/names';
import { cellsOf, isQuoted } from './cells';
import { dropped, entryOf, withNamesakesApart, type Entry } from './entry';
import { readLines, type Line } from './lines';
import { readSheet } from './sheet';
import { ABSENT, AND, HEADING } from './vocabulary';

export type { Entry };

/** A longer text is a document pasted by mistake, and is not read. */
export const MAX_LIST_LENGTH = 10_000;

const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const SEPARATOR = /[,;/|•·،，、；]|\s(?=@)/u;
const DATED = /\d[:./]\d\d/;

/** So many words with nothing between them are a table, and more than one person's name. */
const MOST_WORDS = 3;

const wordsOf = (text: string): string[] => cellsOf(text, /\s/).filter(Boolean);
const isLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);

/** Whether a name is rather a heading, a question or a sentence. */
function isTalk(name: string): boolean {
  const words = wordsOf(name);
  const isSentence = words.length > MOST_WORDS && words.filter(isLowerCase).length > 2;
  return !seatNumberIn(name) && (isSentence || HEADING.test(name) || DATED.test(name));
}

/** Splits names that share a line. "Tom and Jerry" is one name only on a line of its own among others. */
function cellsIn(text: string, isProse: boolean): string[] {
  const cells = cellsOf(text, SEPARATOR).filter(isNamed);
  if (cells.length < 2 && !isProse) return cells;
  const all = cells.flatMap((cell) => cellsOf(` ${cell}`, AND)).filter(isNamed);
  const words = all.flatMap(wordsOf);
  const isSpaced =
    cells.length === 1 &&
    all.length <= 2 &&
    wordsOf(all[0] ?? '').length + all.length - 1 > MOST_WORDS &&
    new Set(words.map(isLowerCase)).size === 1;
  return isSpaced ? words : all;
}

function entriesIn({ text, marked }: Line, isProse: boolean): Entry[] {
  const cells = cellsIn(text, isProse);
  return cells.flatMap((cell, index) =>
    entryOf(cell).flatMap((entry) => {
      if (isQuoted(cell)) return entry;
      // As in "1. Ana, a bit late".
      const isRemark = marked && index > 0 && isLowerCase(cell) && !isLowerCase(text);
      return isRemark || (!marked && isTalk(entry.name)) ? dropped(cell) : entry;
    })
  );
}

/** "Players: Ana, Boris" is a heading and a line. */
function withHeadingApart(line: Line): Line[] {
  if (line.marked || line.aside) return [line];
  const cells = cellsOf(line.text, /[:?](?!\d|\/)/);
  const text = cells.pop() ?? '';
  const heading = cells.join(' ');
  const isHeading =
    cells.length > 0 && (!text || isTalk(heading) || cellsIn(text, true).length > 1);
  return isHeading
    ? [{ text: heading, marked: false, aside: true }, ...(text ? [{ text, marked: false }] : [])]
    : [line];
}

function readList(raw: readonly string[]): Entry[] {
  const lines = readLines(raw).flatMap(withHeadingApart);
  const isListed = lines.filter(({ marked }) => marked).length > 2;
  const isNumbered = lines.filter(({ number }) => number).length > 2;
  const first = lines.findIndex(({ marked, number }) => (isNumbered ? number : marked));
  // The first name may have lost its number.
  const start = isListed ? first - Number(lines[first]?.number === 2) : 0;
  const mayHoldNames = lines.filter(({ text, aside }) => !aside && !isTalk(text));
  let absent = false;
  return lines.flatMap((line, index) => {
    const { text, marked, aside } = line;
    const headsAbsent = !marked && ABSENT.test(text.replace(/\(.*/, ''));
    if (headsAbsent || (aside && !marked && HEADING.test(text))) absent = headsAbsent;
    if (aside || headsAbsent || index < start) return dropped(text);
    const runsOn = lines[index - 1]?.text.endsWith(',');
    const entries = entriesIn(
      line,
      !marked && (runsOn || mayHoldNames.every((other) => other === line))
    );
    // What shares a line with a heading is part of it, unless it is a list by itself.
    const names = entries.filter(({ kept }) => kept).length;
    const isHeading = !marked && names < entries.length && names <= 2 && isTalk(text);
    const isChatter = isListed && !marked && wordsOf(text).some(isLowerCase);
    if (isHeading || isChatter) return dropped(text);
    return absent ? entries.map((entry) => ({ ...entry, kept: false })) : entries;
  });
}

/** Reads a list as a chat, a note or a spreadsheet gives it. */
export function readPasted(text: string): Entry[] {
  const lines = text
    .replace(INVISIBLE, '')
    .split(/[\r\n\u2028\u2029]/)
    .filter(isNamed);
  const isChat = readLines(lines).some(({ aside }) => aside);
  return withNamesakesApart((!isChat && readSheet(lines)) || readList(lines));
}
