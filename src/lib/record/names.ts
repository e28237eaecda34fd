export const MAX_NAME_LENGTH = 40;

/** The limit in UTF-16 units. One character can be an emoji of eleven units, or a letter with any number of accents. */
const MAX_NAME_UNITS = 480;

/** The length of a name's input field. It is well over the limit, so a name that the field cuts is still refused. */
export const NAME_FIELD_LENGTH = 500;

/** These marks would reverse the text that follows a name. */
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** White space, control codes, and the blanks that count as letters or symbols. */
const BLANKS = /[\s\p{Cc}\u115f\u1160\u2800\u3164\uffa0]+/gu;

/** A character as a reader counts it. Older Firefox has no `Intl.Segmenter`, and all must count alike. */
const CHARACTER =
  /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic})*/gsu;

/** Matches the message `say.seat` in every language, because the language may change during a game. */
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

/** A key for searching, which ignores accents too: "ребенок" finds "Ребёнок". */
export const searchKey = (text: string): string =>
  nameKey(text).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ə', 'e');

/** Whether the name has any visible character. */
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

/** The longest text on an own role's card, in characters. */
export const MAX_TEXT_LENGTH = 200;

/** A card's text fit to show. A record from a file may hold one of any length. */
export function shownText(text: string): string {
  const characters = charactersOf(tidyName(text.slice(0, MAX_TEXT_LENGTH * 12)));
  return characters.length > MAX_TEXT_LENGTH
    ? `${characters.slice(0, MAX_TEXT_LENGTH - 1).join('')}…`
    : characters.join('');
}

/** Gives 3 for "Player 3", which names a seat and not a person to remember, and 0 for any other name. */
export const seatNumberIn = (name: string): number => Number(NUMBERED_SEAT.exec(name)?.[1] ?? 0);

export type NameProblem = { kind: 'blank' } | { kind: 'long' } | { kind: 'repeated'; seat: number };

/** What is wrong with each name of a stored game. A stricter check would stop saved games from opening. */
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
