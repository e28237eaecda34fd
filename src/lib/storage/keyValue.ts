import { KEY_VALUE } from './schema';
import { store } from './store';

/** A list kept under one key. `read` takes the good entries out of whatever is there. */
export class StoredList<Item> {
  constructor(
    private readonly name: string,
    private readonly read: (value: unknown) => readonly Item[]
  ) {}

  /** It rejects if the store can't be read, which is not the same as an empty list. */
  load(): Promise<readonly Item[]> {
    return store.read([KEY_VALUE], async (transaction) =>
      this.read(await transaction.objectStore(KEY_VALUE).get(this.name))
    );
  }

  /** Reads and writes in one transaction, so that two windows never undo each other's change. */
  change(
    change: (items: readonly Item[]) => readonly Item[],
    patience?: number
  ): Promise<{ items: readonly Item[]; added: number }> {
    return store.write(
      [KEY_VALUE],
      async (transaction) => {
        const keyValue = transaction.objectStore(KEY_VALUE);
        const before = this.read(await keyValue.get(this.name));
        const items = change(before);
        if (items !== before) await keyValue.put(items, this.name);
        return { items, added: items.length - before.length };
      },
      patience
    );
  }
}
