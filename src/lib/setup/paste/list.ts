import { cellsOf, isLowerCase, splitWords } from './cells';
import { entryOf, hasContent, leftOut, type Entry } from './entry';
import { readLines, type Line } from './lines';
import { AND, HEADING_WORD, NAME_COLUMN, NOT_PLAYING } from './vocabulary';

/** A list with at least this many lines is read as one player to a line. */
export const FEWEST_PLAYERS = 4;

const SEPARATOR = /[,;|•·،，、；]|\s\/|\/\s|\s(?=@)/u;
const SENTENCE = /.+?(?:[.!?:]+(?:\s+|$)|$)/gu;

const isKept = ({ kept }: Entry): boolean => kept;

/** A single slash with no space beside it is part of a name, as in "AC/DC". */
const piecesOf = (text: string): string[] =>
  cellsOf(text, /^[\p{L} ]+\/[\p{L} ]+\//u.test(text) ? /\// : SEPARATOR)
    .flatMap((piece) => cellsOf(` ${piece}`, AND))
    .filter(hasContent);

/** "Ana Boris Vesna Goran" has too many words for one name. "Maria de la Cruz" mixes its cases. */
function spacedNames(text: string): string[] | null {
  const pieces = piecesOf(text);
  const words = pieces.flatMap(splitWords);
  const isSpaced =
    words.length >= FEWEST_PLAYERS && pieces.slice(1).flatMap(splitWords).length <= 1;
  return isSpaced && new Set(words.map(isLowerCase)).size === 1 ? words : null;
}

/** "Tonight we have Ana, Boris and Tom here" has words of its own before the first name and after the last. */
function namesInSentence(pieces: readonly string[]): Entry[] {
  const [, lead = '', first = ''] = /^(.* \p{Ll}+) (\p{Lu}.*)$/u.exec(pieces[0] ?? '') ?? [];
  if (pieces.length < 2 || !splitWords(lead).some((word) => HEADING_WORD.test(word)))
    return pieces.flatMap((piece) => entryOf(piece));
  const [last = '', ...tail] = pieces.at(-1)?.split(/ (?=\p{Ll})/u) ?? [];
  const names = [first, ...pieces.slice(1, -1), last].flatMap((piece) => entryOf(piece));
  return [...leftOut(lead), ...names, ...leftOut(tail.join(' '))];
}

/** Where each player has a line, "Tom and Jerry" and "Petrov, Boris" are one name each. */
function playersIn({ text, number }: Line, lineCount: number): Entry[] {
  const pieces = piecesOf(text);
  const isRun = pieces.filter((piece) => isLowerCase(piece) === isLowerCase(text)).length > 2;
  if (number !== undefined) {
    const [, second] = cellsOf(text, AND);
    const isGroup = isRun || (!!second && !isLowerCase(second));
    return (isGroup ? pieces : [text]).flatMap((piece) => entryOf(piece, true));
  }
  if (lineCount >= FEWEST_PLAYERS && !isRun) return entryOf(text);
  return namesInSentence((lineCount === 1 && spacedNames(text)) || pieces);
}

/** Whether a sentence holds no player. One that ends in a colon and introduces a list is always a heading. */
function isHeading(sentence: string, rest: string): boolean {
  const introduces = sentence.endsWith(':') && (!rest || piecesOf(rest).length > 1);
  const isOneName = entryOf(sentence).some(isKept);
  const hasNames = namesInSentence(piecesOf(sentence)).filter(isKept).length > 1;
  return introduces || NOT_PLAYING.test(sentence) || !(isOneName || hasNames);
}

/** "Hi all! Players: Ana, Boris. See you!" is a line of names between headings. */
function withHeadingsApart(line: Line): Line[] {
  if (line.number !== undefined || line.isOut) return [line];
  const parts: Line[] = [];
  for (const { 0: sentence, index } of line.text.matchAll(SENTENCE)) {
    const isOut = isHeading(sentence.trim(), line.text.slice(index + sentence.length));
    const before = parts.at(-1)?.isOut === isOut ? parts.pop()?.text : '';
    parts.push({ text: `${before} ${sentence}`.trim(), isOut });
  }
  return parts;
}

/** Whatever stands above a list's number 1, or is a sentence among its numbers, is no part of it. */
function withTalkOut(lines: readonly Line[]): Line[] {
  const numbered = lines.filter(({ number }) => number);
  const first = numbered[0]?.number === 1 ? lines.indexOf(numbered[0]) : 0;
  return lines.map((line, index) => {
    const isTitle = index === 0 && NAME_COLUMN.test(line.text) && !/\d/.test(line.text);
    const isTalk = numbered.length > 2 && (index < first || / \p{Ll}/u.test(line.text));
    return !line.number && (isTitle || isTalk) ? { ...line, isOut: true } : line;
  });
}

export function readList(raw: readonly string[]): Entry[] {
  const lines = withTalkOut(readLines(raw)).map(withHeadingsApart);
  const lineCount = lines.flat().filter(({ isOut }) => !isOut).length;
  let isUnderReserve = false;
  return lines.flatMap((parts) => {
    const [head, ...rest] = parts;
    const isReserve = NOT_PLAYING.test(head?.text ?? '');
    // A heading on a line of its own applies until the next heading.
    if (rest.length === 0 && head?.isOut && (isReserve || head.text.endsWith(':')))
      isUnderReserve = isReserve;
    return parts
      .flatMap((part) => (part.isOut ? leftOut(part.text) : playersIn(part, lineCount)))
      .map((entry) => (isReserve || isUnderReserve ? { ...entry, kept: false } : entry));
  });
}
