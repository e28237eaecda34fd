// Spare copies of what could not be written to IndexedDB. They wait in web storage until `takeIn.ts`
// has written them. Chromium may leave web storage in memory for a minute, so each also goes into
// a cache, which reaches the disk at once.
import { randomId } from '../platform/chance';
import { within } from '../platform/time';
import { deviceStorage } from '../platform/webStorage';
import type { SavedGame } from '../record/record';

interface Stamp {
  /** The game's id, or the key in the key-value store. */
  readonly id: string;
  readonly writer: string;
  readonly sequence: number;
}

/** A game as it stood on a table, and the revision of the stored row that it continues. */
export interface PlayedGame extends Stamp {
  readonly kind: 'played';
  readonly record: SavedGame;
  readonly revision: number;
}

/** A change to a game that is on no table, or to a stored value. `undefined` stands for none. */
export interface Edit extends Stamp {
  readonly kind: 'game' | 'value';
  readonly before: unknown;
  readonly after: unknown;
}

export type SpareCopy = PlayedGame | Edit;

export const THIS_WINDOW = randomId();

let sequence = 0;
/** Numbers this window's writes and spare copies, so that no clock is needed to tell the later of two. */
export const nextSequence = (): number => ++sequence;

const PREFIX = 'spare.';
const CACHE = 'mafia-moderator-spare';
/** How long anything waits for the cache, in milliseconds. */
const PATIENCE = 1000;

const keyOf = ({ writer, kind, id }: Pick<SpareCopy, 'writer' | 'kind' | 'id'>): string =>
  `${PREFIX}${writer}.${kind}.${id}`;
const addressOf = (copy: SpareCopy): string => `/${encodeURIComponent(keyOf(copy))}`;
const read = (key: string): SpareCopy | undefined =>
  (deviceStorage.get(key) ?? undefined) as SpareCopy | undefined;

let cacheWork: Promise<unknown> = Promise.resolve();

/** Does one thing to the cache at a time. Faults are ignored, as plain HTTP has no caches at all. */
function withCache(work: () => Promise<unknown>): Promise<unknown> {
  cacheWork = cacheWork.then(work).catch(() => {});
  return within(PATIENCE, cacheWork).catch(() => {});
}

function keep(copy: SpareCopy): boolean {
  const text = JSON.stringify(copy);
  if (!deviceStorage.trySet(keyOf(copy), copy)) return false;
  void withCache(async () => (await caches.open(CACHE)).put(addressOf(copy), new Response(text)));
  return true;
}

/** Puts back what web storage lost when the browser was killed. */
async function restoreFromCache(): Promise<void> {
  if (!(await caches.has(CACHE))) return;
  for (const response of await (await caches.open(CACHE)).matchAll()) {
    const copy: SpareCopy = await response.json();
    if (copy.sequence > (read(keyOf(copy))?.sequence ?? 0)) deviceStorage.set(keyOf(copy), copy);
  }
}
let restored: Promise<unknown> | undefined;

const stamp = (id: string): Stamp => ({ id, writer: THIS_WINDOW, sequence: nextSequence() });

export const spare = {
  /** Returns whether there was room for the copy. */
  keepPlayed: (record: SavedGame, revision: number): boolean =>
    keep({ ...stamp(record.id), kind: 'played', record, revision }),

  /** Several changes to one thing are kept as one edit. Rejects if there is no room. */
  async keepEdit(kind: Edit['kind'], id: string, before: unknown, after: unknown): Promise<void> {
    const first = (spare.own(kind, id) as Edit | undefined) ?? { before };
    if (!keep({ ...stamp(id), kind, before: first.before, after }))
      throw new Error('There is no room for a spare copy');
    await withCache(async () => {});
  },

  own: (kind: SpareCopy['kind'], id: string): SpareCopy | undefined =>
    read(keyOf({ writer: THIS_WINDOW, kind, id })),

  /** Every copy but the games that this window plays, which their savers go on trying to write. */
  async waiting(): Promise<SpareCopy[]> {
    await (restored ??= withCache(restoreFromCache));
    const played = keyOf({ writer: THIS_WINDOW, kind: 'played', id: '' });
    return deviceStorage
      .keysBeginning(PREFIX)
      .filter((key) => !key.startsWith(played))
      .flatMap((key) => read(key) ?? []);
  },

  /** Deletes a copy, unless a later one has replaced it. */
  forget(copy: SpareCopy | undefined): void {
    if (!copy || read(keyOf(copy))?.sequence !== copy.sequence) return;
    deviceStorage.remove(keyOf(copy));
    void withCache(async () => (await caches.open(CACHE)).delete(addressOf(copy)));
  },

  async erase(): Promise<void> {
    await withCache(() => caches.delete(CACHE));
    for (const key of deviceStorage.keysBeginning(PREFIX)) deviceStorage.remove(key);
  }
};
