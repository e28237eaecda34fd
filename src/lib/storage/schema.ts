import type { DBSchema, IDBPTransaction, StoreNames } from 'idb';
import type { Row } from '../record/rows';
import type { Summary } from '../record/summary';

export const DATABASE = 'mafia-moderator';

/** The key-value store's name, which is on users' devices and can't change. */
export const KEY_VALUE = 'shelf';

export interface Schema extends DBSchema {
  games: { key: string; value: Row };
  /** Written with each game, so that lists never read or replay a record. */
  summaries: { key: string; value: Summary; indexes: { byStatus: [string, string] } };
  /** Everything else, by key. */
  [KEY_VALUE]: { key: string; value: unknown };
}

/** The key for the id of the game played last. A changed clock can't fool it, as it could `updatedAt`. */
export const LAST_PLAYED = 'lastPlayed';

export const LISTS: StoreNames<Schema>[] = ['summaries', KEY_VALUE];
export type Lists = IDBPTransaction<Schema, StoreNames<Schema>[]>;

export const lastIn = async (lists: Lists): Promise<Summary | undefined> =>
  lists.objectStore('summaries').get(String(await lists.objectStore(KEY_VALUE).get(LAST_PLAYED)));

/** The game to offer for Resume. */
export async function unfinishedIn(lists: Lists): Promise<Summary | undefined> {
  // Both are requested together, as on the first screen each answer waits behind the app's start-up.
  const [last, playing] = await Promise.all([
    lists.objectStore(KEY_VALUE).get(LAST_PLAYED),
    lists
      .objectStore('summaries')
      .index('byStatus')
      .getAll(IDBKeyRange.bound(['playing'], ['playing', []]))
  ]);
  return playing.find(({ id }) => id === last) ?? playing.at(-1);
}
