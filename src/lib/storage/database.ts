import {
  deleteDB,
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames
} from 'idb';
import { TooSlow, within } from '../platform/time';

type Work<Schema, Mode extends IDBTransactionMode, T> = (
  transaction: IDBPTransaction<Schema, StoreNames<Schema>[], Mode>
) => Promise<T>;

const PATIENCE = 15_000;

/** An IndexedDB database whose transactions always settle, and whose connection is replaced after any fault. */
export class Database<Schema extends DBSchema> {
  #connection: Promise<IDBPDatabase<Schema>> | null = null;

  constructor(
    private readonly name: string,
    private readonly create: (database: IDBPDatabase<Schema>) => void
  ) {}

  /** Tried twice, because Safari drops its connection after a spell in the background. */
  read<T>(stores: StoreNames<Schema>[], work: Work<Schema, 'readonly', T>): Promise<T> {
    const attempt = (): Promise<T> => this.#transact(stores, 'readonly', work, PATIENCE);
    return attempt().catch(attempt);
  }

  /** Resolves once the change is on disk. */
  write<T>(
    stores: StoreNames<Schema>[],
    work: Work<Schema, 'readwrite', T>,
    patience = PATIENCE
  ): Promise<T> {
    return this.#transact(stores, 'readwrite', work, patience);
  }

  async erase(): Promise<void> {
    this.#close();
    await within(PATIENCE, deleteDB(this.name));
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    // With no version named, a database that a newer release has upgraded still opens.
    return (this.#connection ??= openDB<Schema>(this.name, undefined, {
      upgrade: this.create,
      blocking: () => this.#close(),
      terminated: () => this.#close()
    }));
  }

  #close(): void {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = null;
  }

  async #transact<Mode extends IDBTransactionMode, T>(
    stores: StoreNames<Schema>[],
    mode: Mode,
    work: Work<Schema, Mode, T>,
    patience: number
  ): Promise<T> {
    let givenUp = false;
    let abort = (): unknown => (givenUp = true);
    const run = async (): Promise<T> => {
      const database = await this.#open();
      // A connection that comes late must not carry an old write over a newer one.
      if (givenUp) throw new TooSlow();
      const transaction = database.transaction(stores, mode, { durability: 'strict' });
      abort = () => transaction.abort();
      return (await Promise.all([transaction.done, (async () => work(transaction))()]))[1];
    };
    try {
      return await within(patience, run());
    } catch (error) {
      try {
        abort();
      } catch {
        // It has already finished.
      }
      this.#close();
      throw error;
    }
  }
}
