import type { DBSchema } from 'idb';
import { Database } from './database';
import type { Row } from '../record/rows';
import type { Summary } from '../record/summary';

/** The key-value store, under the name that it was released with. */
export const KEY_VALUE = 'shelf';

interface Schema extends DBSchema {
  games: { key: string; value: Row };
  /** Written with each game, so that lists never read or replay a record. */
  summaries: { key: string; value: Summary; indexes: { byStatus: [string, string] } };
  /** Everything else, by key. */
  [KEY_VALUE]: { key: string; value: unknown };
}

export const store = new Database<Schema>('mafia-moderator', [
  // Version 1. A released step never changes: add another.
  (database) => {
    database.createObjectStore('games', { keyPath: 'id' });
    database
      .createObjectStore('summaries', { keyPath: 'id' })
      .createIndex('byStatus', ['status', 'updatedAt']);
    database.createObjectStore(KEY_VALUE);
  }
]);

/** The key for the id of the game played last. A changed clock can't fool it, as it could `updatedAt`. */
export const LAST_PLAYED = 'lastPlayed';

/** The game to offer for Resume. It rejects if the store can't be read, which is not the same as no game. */
export function unfinishedGame(): Promise<Summary | undefined> {
  return store.read(['summaries', KEY_VALUE], async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const last = await summaries.get(
      String(await transaction.objectStore(KEY_VALUE).get(LAST_PLAYED))
    );
    if (last?.status === 'playing') return last;
    const playing = IDBKeyRange.bound(['playing'], ['playing', []]);
    return (await summaries.index('byStatus').openCursor(playing, 'prev'))?.value;
  });
}

/** The id of the game that this device played last, finished or not; else of any that is unfinished. */
export async function lastPlayed(): Promise<string | undefined> {
  const last = await store.read(['summaries', KEY_VALUE], async (transaction) =>
    transaction
      .objectStore('summaries')
      .get(String(await transaction.objectStore(KEY_VALUE).get(LAST_PLAYED)))
  );
  return (last && last.status !== 'abandoned' && !last.onPaper ? last : await unfinishedGame())?.id;
}
