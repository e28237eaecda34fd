import { Database } from './database';
import type { Summary } from '../record/summary';
import { tellOtherWindows } from './otherWindows';
import { DATABASE, KEY_VALUE, lastIn, LISTS, unfinishedIn, type Schema } from './schema';
import { spare } from './spare';

/** Most code should use `store`, which first writes any spare copies that are waiting. */
export const database = new Database<Schema>(DATABASE, [
  // Version 1. A released step never changes: add another.
  (database) => {
    database.createObjectStore('games', { keyPath: 'id' });
    database
      .createObjectStore('summaries', { keyPath: 'id' })
      .createIndex('byStatus', ['status', 'updatedAt']);
    database.createObjectStore(KEY_VALUE);
  }
]);

let takingIn: Promise<void> | undefined;

async function takeInWaiting(): Promise<void> {
  const copies = await spare.waiting();
  if (copies.length > 0) await (await import('./takeIn')).takeIn(copies);
}

/** Writes whatever spare copies can be written now. It never rejects. */
export const takeInSpareCopies = (): Promise<void> =>
  (takingIn ??= takeInWaiting()
    .catch(() => {})
    .finally(() => (takingIn = undefined)));

export const store: Pick<Database<Schema>, 'read' | 'write' | 'erase'> = {
  async read(stores, work) {
    await takeInSpareCopies();
    return database.read(stores, work);
  },
  async write(stores, work, patience) {
    await takeInSpareCopies();
    const result = await database.write(stores, work, patience);
    tellOtherWindows();
    return result;
  },
  async erase() {
    await takingIn;
    await spare.erase();
    await database.erase();
  }
};

/** Rejects if the store can't be read, which is not the same as there being no game. */
export const unfinishedGame = (): Promise<Summary | undefined> => store.read(LISTS, unfinishedIn);

/** The id of the game that this device played last, finished or not; else of any that is unfinished. */
export async function lastPlayed(): Promise<string | undefined> {
  const last = await store.read(LISTS, lastIn);
  return (last && last.status !== 'abandoned' && !last.onPaper ? last : await unfinishedGame())?.id;
}
