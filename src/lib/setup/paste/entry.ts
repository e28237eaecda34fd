// Decides whether one piece of a list is a player, and what their name is.
import { isNamed, seatNumberIn } from '../../record/names';
import { isLowerCase, isQuoted, unquoted, splitWords } from './cells';
import { HEADING_WORD, REMARK_WORDS } from './vocabulary';

/** A piece of a pasted list. One that is not taken for a player can still be put back by a tap. */
export interface Entry {
  readonly name: string;
  readonly kept: boolean;
  /** The name with the remark that followed it, if there was one. */
  readonly inFull?: string;
}

/** What begins with a capital may be more of the name, so it is never a remark. */
const REMARK = new RegExp(
  [
    String.raw`(?: ?[([]| [-–—] |: )(?!\p{Lu})|, \p{Ll}`,
    String.raw`,? ?\+ ?\d|,? \d[\d -]{6,}$|,? \d{1,2}:\d\d| ?[✅✔✓☑👍]`,
    String.raw` ${REMARK_WORDS}(?!\p{L})`
  ].join('|'),
  'u'
);

/** Closing punctuation is dropped, except the full stop of an initial or an abbreviation. */
const CLOSING = /(\p{L}{3})\.+$|[!?,;:]+$/u;

/** A date, a time, a telephone or an address. A short number, such as 007, can be a nickname. */
const DATA = /^(?=.{5})[\d\s\p{P}+]+$|\S@\S+\.\p{L}|:\/\/|^www\./u;

/** The signs that an invitation puts before its place, time and price. */
const DETAIL = /^[📍🏠📅📆🗓⏰🕐-🕧💰💵💶💸📞☎]/u;

export const hasContent = (text: string): boolean =>
  isNamed(text) && /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text);

/** Whether a text is surely no name: most of its words are a heading's, or it is a sentence or a detail. */
export function isTalk(text: string): boolean {
  const words = splitWords(text).filter((word) => /[\p{L}\d]/u.test(word));
  const ofHeading = words.filter((word) => HEADING_WORD.test(word)).length;
  const figures = words.filter((word) => !/\p{L}/u.test(word)).length;
  const isHeading =
    ofHeading > 0 && (ofHeading + figures) * 2 > words.length && !seatNumberIn(text);
  const isSentence = words.slice(1).filter(isLowerCase).length > 2;
  return isHeading || isSentence || DETAIL.test(text) || DATA.test(text);
}

export const leftOut = (text: string): Entry[] =>
  hasContent(text) ? [{ name: text, kept: false }] : [];

/** The player in one cell. Whoever has a number in a list, or quotes round their name, is surely one. */
export function entryOf(cell: string, isNumbered = false): Entry[] {
  if (!hasContent(cell)) return [];
  if (isQuoted(cell)) return [{ name: unquoted(cell), kept: true }];
  const inFull = cell
    .replace(/^@/, '')
    .replace(/^_([^_]+)_$/, '$1')
    .replace(CLOSING, '$1');
  const name = inFull.slice(0, REMARK.exec(inFull)?.index || undefined).trim();
  if (!hasContent(name) || (!isNumbered && isTalk(name))) return leftOut(cell);
  return [{ name, kept: true, ...(name !== inFull && { inFull }) }];
}
