import { ConnectionLost } from './connection.svelte';
import { KEY_VALUE } from './schema';
import { spare } from './spare';
import { store } from './store';

/** Each value as this window last read or wrote it. It is used only while the database can't be opened. */
export const lastSeen = new Map<string, unknown>();

/** A list kept under one key. `read` takes the good entries out of whatever is there. */
export class StoredList<Item> {
  constructor(
    private readonly name: string,
    private readonly read: (value: unknown) => readonly Item[]
  ) {}

  /** Rejects if the store can't be read, which is not the same as an empty list. */
  async load(): Promise<readonly Item[]> {
    const stored = await store.read([KEY_VALUE], (transaction) =>
      transaction.objectStore(KEY_VALUE).get(this.name)
    );
    lastSeen.set(this.name, stored);
    return this.read(stored);
  }

  /** Reads and writes in one transaction, so that two windows never undo each other's change. */
  async change(
    change: (items: readonly Item[]) => readonly Item[],
    patience?: number
  ): Promise<{ items: readonly Item[]; added: number }> {
    const changed = (stored: unknown): { items: readonly Item[]; before: readonly Item[] } => {
      const before = this.read(stored);
      return { before, items: change(before) };
    };
    const { items, before } = await store
      .write(
        [KEY_VALUE],
        async (transaction) => {
          const keyValue = transaction.objectStore(KEY_VALUE);
          const result = changed(await keyValue.get(this.name));
          if (result.items !== result.before) await keyValue.put(result.items, this.name);
          return result;
        },
        patience
      )
      .catch(async (error: unknown) => {
        if (!(error instanceof ConnectionLost && lastSeen.has(this.name))) throw error;
        const stored = lastSeen.get(this.name);
        const result = changed(stored);
        await spare.keepEdit('value', this.name, stored, result.items);
        return result;
      });
    lastSeen.set(this.name, items);
    return { items, added: items.length - before.length };
  }
}
