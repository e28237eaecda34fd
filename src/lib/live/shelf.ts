import { store } from './store';

/** A list kept on the store's shelf. `read` takes the good entries out of whatever is there. */
export class ShelfList<Item> {
  constructor(
    private readonly name: string,
    private readonly read: (value: unknown) => readonly Item[]
  ) {}

  /** It rejects if the store can't be read, which is not the same as an empty list. */
  load(): Promise<readonly Item[]> {
    return store.read(['shelf'], async (transaction) =>
      this.read(await transaction.objectStore('shelf').get(this.name))
    );
  }

  /** Reads and writes in one transaction, so that two windows never undo each other's change. */
  change(
    change: (items: readonly Item[]) => readonly Item[],
    patience?: number
  ): Promise<{ items: readonly Item[]; added: number }> {
    return store.write(
      ['shelf'],
      async (transaction) => {
        const shelf = transaction.objectStore('shelf');
        const before = this.read(await shelf.get(this.name));
        const items = change(before);
        if (items !== before) await shelf.put(items, this.name);
        return { items, added: items.length - before.length };
      },
      patience
    );
  }
}
