import { deleteDB } from 'idb';
import { Database, type Change, type Upgrade } from './database';
import type { Summary } from '../record/summary';
import { tellOtherWindows } from './otherWindows';
import { DATABASE, KEY_VALUE, lastIn, LISTS, unfinishedIn, type Schema } from './schema';
import { spare } from './spare';

const createStores: Change<Schema> = (database) => {
  database.createObjectStore('games', { keyPath: 'id' });
  database
    .createObjectStore('summaries', { keyPath: 'id' })
    .createIndex('byStatus', ['status', 'updatedAt']);
  database.createObjectStore(KEY_VALUE);
};

const toVersion2: Upgrade<Schema> = async (older) => {
  // The timer once had a database of its own. Nothing waits for this, as another window may hold it.
  deleteDB('mafia-moderator-timer').catch(() => {});
  // A new device has nothing to repair, and its first screen need not load the rules.
  if ((await older.count('games')) === 0) return () => {};
  return (await import('./repairs')).repairGames;
};

/** Most code should use `store`, which first writes any spare copies that are waiting. */
export const database = new Database<Schema>(DATABASE, createStores, [toVersion2]);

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

export const hasGames = (): Promise<boolean> =>
  store.read(LISTS, async (lists) => (await lists.objectStore('summaries').count()) > 0);

/** The id of the game that this device played last, finished or not; else of any that is unfinished. */
export async function lastPlayed(): Promise<string | undefined> {
  const last = await store.read(LISTS, lastIn);
  return (last && last.status !== 'abandoned' && !last.onPaper ? last : await unfinishedGame())?.id;
}
