import { Database } from './database';
import type { Summary } from '../record/summary';
import { DATABASE, KEY_VALUE, lastIn, LISTS, unfinishedIn, type Schema } from './schema';

export const store = new Database<Schema>(DATABASE, [
  // Version 1. A released step never changes: add another.
  (database) => {
    database.createObjectStore('games', { keyPath: 'id' });
    database
      .createObjectStore('summaries', { keyPath: 'id' })
      .createIndex('byStatus', ['status', 'updatedAt']);
    database.createObjectStore(KEY_VALUE);
  }
]);

/** It rejects if the store can't be read, which is not the same as no game. */
export const unfinishedGame = (): Promise<Summary | undefined> => store.read(LISTS, unfinishedIn);

/** The id of the game that this device played last, finished or not; else of any that is unfinished. */
export async function lastPlayed(): Promise<string | undefined> {
  const last = await store.read(LISTS, lastIn);
  return (last && last.status !== 'abandoned' && !last.onPaper ? last : await unfinishedGame())?.id;
}
