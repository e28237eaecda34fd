import { format } from './format.ts';
import { isSpoken, phraseOf, type Catalogue } from './keys.ts';
import { piecesOf } from './wordings.ts';

/** The most seats of any rule set. Clips call players by their numbers. */
const SEATS = 30;

/** The most own roles that a table may have. Clips call them by the numbers on their cards. */
const OWN_ROLES = 12;

export const ownRoleClip = (number: number): string => `own.${number}`;

export const seatClip = (seat: number): string => `seat.${seat}`;

/** All that may be said aloud in one language, by phrase. */
export const scriptOf = (catalogue: Catalogue): Record<string, string> =>
  Object.fromEntries(
    Object.entries(catalogue).flatMap(([key, text]) =>
      isSpoken(key) ? [[phraseOf(key), String(text)]] : []
    )
  );

/** Every piece that has a clip, with its text, from one language's script. */
export function clipTexts(script: Readonly<Record<string, string>>): Map<string, string> {
  const { 'say.seat': seat = '', 'say.ownRole': own = '', ...phrases } = script;
  const upTo = (length: number, clip: (number: number) => [string, string]): [string, string][] =>
    Array.from({ length }, (_, index) => clip(index + 1));
  return new Map([
    ...Object.entries(phrases)
      .flatMap(([key, text]) => piecesOf(key, text))
      .map(({ key, text }): [string, string] => [key, text]),
    ...upTo(SEATS, (number) => [seatClip(number), format(seat, { seat: number }, 'en')]),
    ...upTo(OWN_ROLES, (number) => [ownRoleClip(number), format(own, { number }, 'en')])
  ]);
}

/** A clip's file is named after its text (FNV-1a), so a reworded line is known to need a new clip. */
export function clipFile(key: string, text: string): string {
  const hash = new TextEncoder()
    .encode(text)
    .reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return `${key}.${(hash >>> 0).toString(36)}.mp3`;
}
