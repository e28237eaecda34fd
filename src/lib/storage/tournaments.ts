// Each tournament has a key of its own in the key-value store. Its games are stored with all others.
import { KEY_VALUE } from './schema';
import { store } from './store';

const PREFIX = 'tournament:';
const everyKey = (): IDBKeyRange => IDBKeyRange.bound(PREFIX, 'tournament;', false, true);

/** Every tournament by id, as it is held, damaged or not. It rejects if the store can't be read. */
export function storedTournaments(): Promise<Map<string, unknown>> {
  return store.read([KEY_VALUE], async (transaction) => {
    const shelf = transaction.objectStore(KEY_VALUE);
    const [keys, values] = await Promise.all([
      shelf.getAllKeys(everyKey()),
      shelf.getAll(everyKey())
    ]);
    return new Map(keys.map((key, at) => [key.slice(PREFIX.length), values[at]]));
  });
}

/**
 * Reads and writes in one transaction, so that two windows never undo each other's change. `change`
 * is also told which games the device has, and gives `undefined` to delete the tournament.
 */
export function rewriteTournament(
  id: string,
  change: (stored: unknown, games: ReadonlySet<string>) => unknown
): Promise<void> {
  return store.write([KEY_VALUE, 'games'], async (transaction) => {
    const shelf = transaction.objectStore(KEY_VALUE);
    const games = new Set(await transaction.objectStore('games').getAllKeys());
    const next = change(await shelf.get(PREFIX + id), games);
    await (next === undefined ? shelf.delete(PREFIX + id) : shelf.put(next, PREFIX + id));
  });
}
