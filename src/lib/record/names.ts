export const MAX_NAME_LENGTH = 40;

/** A name as it is kept: as typed, but for stray white space. */
export const tidyName = (name: string): string => name.normalize('NFC').replace(/\s+/g, ' ').trim();

/** Two names are the same if their keys are. I, İ, ı and i all fold together, as no one locale does. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/i\u0307/g, 'i')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();

export type NameProblem = { kind: 'blank' } | { kind: 'long' } | { kind: 'repeated'; seat: number };

/** What is wrong with each name of a table, in seat order. */
export function nameProblems(names: readonly string[]): (NameProblem | null)[] {
  const keys = names.map(nameKey);
  return names.map((name, index) => {
    const first = keys.indexOf(nameKey(name));
    if (keys[index] === '') return { kind: 'blank' };
    if (first < index) return { kind: 'repeated', seat: first + 1 };
    return [...tidyName(name)].length > MAX_NAME_LENGTH ? { kind: 'long' } : null;
  });
}

/** Invisible marks that chat apps leave in a list. */
const CHAT_MARKS = /[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/g;
const BULLET = /^(?:[-–—*•·‣◦▪●○■□☐☑✓✔>]\s*)+/u;
const NUMBERING = /^(?:[(#№]\s*)?\d{1,3}(?:\s*[.):\]–—-]+\s*|$)/u;
const BARE_NUMBER = /^[#№]?\s*\d{1,3}\s+/u;
const QUOTED = /^["“«](.*)["”»]$/u;

/** Reads a pasted list: lines, commas, semicolons or tabs, with numbering, bullets and empty rows. */
export function parseNames(text: string): string[] {
  const names = text
    .replace(CHAT_MARKS, '')
    .split(/[\r\n\t,;\u2028\u2029،，、；]/)
    .map((cell) => tidyName(cell).replace(QUOTED, '$1').replace(BULLET, '').replace(NUMBERING, ''))
    .filter((name) => nameKey(name) !== '');
  // "1 Ann" is numbering only if the whole list counts so: "50 Cent" is a name.
  const counted = names.length > 1 && names.every((name) => BARE_NUMBER.test(name));
  return counted ? names.map((name) => name.replace(BARE_NUMBER, '')) : names;
}
