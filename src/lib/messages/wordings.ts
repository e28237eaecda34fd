// A phrase is one thing to say. Its key holds its plain wording, and keys with a `~` hold the others.
import type { Catalogue, Key } from './keys.ts';

/** The placeholder for a sentence's players or roles. Names are inserted as they are, never inflected. */
export const GAP = '{who}';

export const plainKey = (key: string): string => key.split('~')[0] ?? key;

/** `~many` is for several names. Otherwise the plain wording takes turns with `~2`, `~3` and so on. */
export function wordingKey(catalogue: Catalogue, key: Key, turn: number, names: number): Key {
  if (names > 1 && `${key}~many` in catalogue) return `${key}~many` as Key;
  let count = 1;
  while (`${key}~${count + 1}` in catalogue) count++;
  return turn % count === 0 ? key : (`${key}~${(turn % count) + 1}` as Key);
}

/** A stretch of a sentence that has one clip, and may have one recording. */
export interface Piece {
  readonly key: string;
  readonly text: string;
}

/**
 * Splits a sentence into the words before its names and the words after. If the names come last,
 * the words keep the phrase's own key, because owners' recordings are stored under it. Otherwise
 * each half gets a key.
 */
export function halvesOf(key: string, text: string): { before?: Piece; after?: Piece } {
  const [head = '', tail = ''] = text.split(GAP);
  const [before, after] = [head.trim(), tail.replace(/^[\s,.:!?]+/, '')];
  if (!after) return { before: { key, text: before } };
  return {
    ...(before && { before: { key: `${key}-1`, text: before } }),
    after: { key: `${key}-2`, text: after }
  };
}

export const piecesOf = (key: string, text: string): Piece[] => Object.values(halvesOf(key, text));
