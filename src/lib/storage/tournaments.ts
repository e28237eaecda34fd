// Each tournament has a key of its own in the key-value store. Its games are stored with all others.
import { ConnectionLost } from './connection.svelte';
import { gamesLastSeen } from './games';
import { lastSeen } from './keyValue';
import { KEY_VALUE } from './schema';
import { spare } from './spare';
import { store } from './store';

const PREFIX = 'tournament:';
const everyKey = (): IDBKeyRange => IDBKeyRange.bound(PREFIX, 'tournament;', false, true);

/** Every stored tournament by id, damaged or not. Rejects if the store can't be read. */
export function storedTournaments(): Promise<Map<string, unknown>> {
  return store.read([KEY_VALUE], async (transaction) => {
    const keyValue = transaction.objectStore(KEY_VALUE);
    const [keys, values] = await Promise.all([
      keyValue.getAllKeys(everyKey()),
      keyValue.getAll(everyKey())
    ]);
    keys.forEach((key, at) => lastSeen.set(key, values[at]));
    return new Map(keys.map((key, at) => [key.slice(PREFIX.length), values[at]]));
  });
}

/**
 * Reads and writes in one transaction, so that two windows never undo each other's change. `change`
 * is also told which games the device has, and gives `undefined` to delete the tournament.
 */
export async function rewriteTournament(
  id: string,
  change: (stored: unknown, games: ReadonlySet<string>) => unknown
): Promise<void> {
  const key = PREFIX + id;
  const written = await store
    .write([KEY_VALUE, 'games'], async (transaction) => {
      const keyValue = transaction.objectStore(KEY_VALUE);
      const games = new Set(await transaction.objectStore('games').getAllKeys());
      const next = change(await keyValue.get(key), games);
      await (next === undefined ? keyValue.delete(key) : keyValue.put(next, key));
      return next;
    })
    .catch(async (error: unknown) => {
      if (!(error instanceof ConnectionLost)) throw error;
      const next = change(lastSeen.get(key), gamesLastSeen());
      await spare.keepEdit('value', key, lastSeen.get(key), next);
      return next;
    });
  lastSeen.set(key, written);
}
