// A phrase is one thing to say. Its key holds its plain wording, and keys with a `~` hold the others.
import type { Catalogue, Key } from './keys.ts';

/** Where a sentence takes its players or roles. They stand as they are, with no ending. */
export const GAP = '{who}';

/** The phrase that a wording belongs to. */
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
 * What is said before a sentence's names, and after them. A phrase's own key always means words that
 * the names follow, as owners have recorded it so. Any other sentence gets keys for its halves.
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
