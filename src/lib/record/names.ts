export const MAX_NAME_LENGTH = 40;

/** In UTF-16 units. One character can be an emoji of eleven, or a letter under any number of accents. */
const MAX_NAME_UNITS = 480;

/** What a name's field takes: enough over the limit that a name which is cut is still too long. */
export const NAME_FIELD_LENGTH = 500;

/** They would turn round the text that follows a name. */
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** White space, control codes, and the blanks that count as letters or symbols. */
const BLANKS = /[\s\p{Cc}\u115f\u1160\u2800\u3164\uffa0]+/gu;

/** A character as a reader counts it. Older Firefox has no `Intl.Segmenter`, and all must count alike. */
const CHARACTER =
  /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic})*/gsu;

/** The message `say.seat` in every language: a game outlives a change of language. */
const NUMBERED_SEAT = /^(?:player|oyunçu|играч|игрок) (\d{1,3})$/iu;

/** A name as it is kept: as typed, but for stray blanks, direction marks and halves of characters. */
export const tidyName = (name: string): string =>
  name
    .replace(DIRECTION_MARKS, '')
    .replace(/\p{Cs}/gu, '')
    .normalize('NFC')
    .replace(BLANKS, ' ')
    .trim();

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

/** Without accents too, as one types in a hurry: "ребенок" finds "Ребёнок". */
export const searchKey = (text: string): string =>
  nameKey(text).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ə', 'e');

/** Whether there is anything to see. */
export const isNamed = (name: string): boolean => nameKey(tidyName(name)) !== '';

export const charactersOf = (text: string): string[] => text.match(CHARACTER) ?? [];

const isLong = (tidy: string): boolean =>
  tidy.length > MAX_NAME_LENGTH &&
  (tidy.length > MAX_NAME_UNITS || charactersOf(tidy).length > MAX_NAME_LENGTH);

/** A name fit to show. A record from a file may hold one of any length. */
export function shownName(name: string): string {
  const tidy = tidyName(name.slice(0, NAME_FIELD_LENGTH));
  if (!isLong(tidy)) return tidy;
  const start = charactersOf(tidyName(tidy.slice(0, MAX_NAME_UNITS - 1)));
  return `${start.slice(0, MAX_NAME_LENGTH - 1).join('')}…`;
}

/** What a table may write on a card of its own, in characters. */
export const MAX_TEXT_LENGTH = 200;

/** A card's text fit to show. A record from a file may hold one of any length. */
export function shownText(text: string): string {
  const characters = charactersOf(tidyName(text.slice(0, MAX_TEXT_LENGTH * 12)));
  return characters.length > MAX_TEXT_LENGTH
    ? `${characters.slice(0, MAX_TEXT_LENGTH - 1).join('')}…`
    : characters.join('');
}

/** The 3 of "Player 3", who is whoever sits there and nobody to remember. 0 for any other name. */
export const seatNumberIn = (name: string): number => Number(NUMBERED_SEAT.exec(name)?.[1] ?? 0);

export type NameProblem = { kind: 'blank' } | { kind: 'long' } | { kind: 'repeated'; seat: number };

/** What is wrong with each name of a stored table. Making this stricter would shut saved games. */
export function nameProblems(names: readonly string[]): (NameProblem | null)[] {
  const seats = new Map<string, number>();
  return names.map((name, index) => {
    const key = nameKey(name);
    const seat = seats.get(key);
    if (key === '') return { kind: 'blank' };
    if (seat) return { kind: 'repeated', seat };
    seats.set(key, index + 1);
    return isLong(tidyName(name)) ? { kind: 'long' } : null;
  });
}

/** What is wrong with each name that is being typed, as it would be kept. */
export const typedNameProblems = (names: readonly string[]): (NameProblem | null)[] =>
  nameProblems(names.map(tidyName));
