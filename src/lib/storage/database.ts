import {
  deleteDB,
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames
} from 'idb';
import { TooSlow, within } from '../platform/time';
import { blocked } from './blocked.svelte';
import { connection, ConnectionLost } from './connection.svelte';

type Work<Schema, Mode extends IDBTransactionMode, T> = (
  transaction: IDBPTransaction<Schema, StoreNames<Schema>[], Mode>
) => Promise<T>;

/** What is changed for one version. It may wait only for the transaction's own requests. */
export type Change<Schema> = (
  database: IDBPDatabase<Schema>,
  transaction: IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>
) => void | Promise<void>;

/** Looks at the older database, loads whatever code it needs, and gives the change to make. */
export type Upgrade<Schema> = (older: IDBPDatabase<Schema>) => Promise<Change<Schema>>;

/** In milliseconds. */
const PATIENCE = 15_000;
const PATIENCE_AFTER_A_FAULT = 500;

/** An IndexedDB database whose transactions always settle, and whose connection is replaced after any fault. */
export class Database<Schema extends DBSchema> {
  #connection: Promise<IDBPDatabase<Schema>> | null = null;
  #isBlocked = false;

  /** `create` makes version 1, and each upgrade makes the next. A released one never changes. */
  constructor(
    private readonly name: string,
    private readonly create: Change<Schema>,
    private readonly upgrades: readonly Upgrade<Schema>[]
  ) {}

  /** A read is tried twice, because Safari drops its connection after a spell in the background. */
  read<T>(stores: StoreNames<Schema>[], work: Work<Schema, 'readonly', T>): Promise<T> {
    const attempt = (): Promise<T> => this.#transact(stores, 'readonly', work, PATIENCE);
    return attempt().catch(attempt);
  }

  /** Resolves once the change is on disk. It is given up after so many milliseconds, or at a signal. */
  write<T>(
    stores: StoreNames<Schema>[],
    work: Work<Schema, 'readwrite', T>,
    patience: number | AbortSignal = PATIENCE
  ): Promise<T> {
    return this.#transact(stores, 'readwrite', work, patience);
  }

  async erase(): Promise<void> {
    this.#close();
    try {
      await within(PATIENCE, deleteDB(this.name));
    } catch (error) {
      throw await this.#causeOf(error);
    }
  }

  async #connectUpToDate(): Promise<IDBPDatabase<Schema>> {
    const found = await this.#connect(undefined, () => [this.create]);
    const due = this.upgrades.slice(found.version - 1);
    if (due.length === 0) return found;
    const changes = await Promise.all(due.map((upgrade) => upgrade(found))).finally(() =>
      found.close()
    );
    // Another window may have made some of the changes meanwhile.
    return this.#connect(this.upgrades.length + 1, (from) => changes.slice(from - found.version));
  }

  /** With no version, it opens whichever is there. */
  async #connect(
    version: number | undefined,
    changesFrom: (version: number) => Change<Schema>[]
  ): Promise<IDBPDatabase<Schema>> {
    const block = (isBlocked: boolean): void => {
      if (this.#isBlocked !== isBlocked) blocked.byOlderWindow = this.#isBlocked = isBlocked;
    };
    return openDB<Schema>(this.name, version, {
      upgrade: (database, from, _, transaction) => {
        transaction.done.catch(() => {});
        void this.#change(database, transaction, changesFrom(from));
      },
      blocked: () => block(true),
      // A newer release in another window wants to upgrade it.
      blocking: () => this.#close(),
      terminated: () => this.#close()
    }).finally(() => block(false));
  }

  /** All the changes are one transaction, so a failure leaves the old version whole. */
  async #change(
    database: IDBPDatabase<Schema>,
    transaction: Parameters<Change<Schema>>[1],
    changes: readonly Change<Schema>[]
  ): Promise<void> {
    try {
      for (const change of changes) await change(database, transaction);
    } catch {
      abort(transaction);
    }
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    return (this.#connection ??= this.#connectUpToDate().then(
      (database) => {
        connection.opened(this.name);
        return database;
      },
      (cause: unknown) => {
        connection.failed(this.name);
        throw new ConnectionLost(this.name, { cause });
      }
    ));
  }

  /** A lost connection can show as any kind of error, so a new one is opened to find out. */
  async #causeOf(error: unknown): Promise<unknown> {
    if (!(error instanceof DOMException)) return error;
    const failure = await within(PATIENCE_AFTER_A_FAULT, this.#open()).catch(
      (lost: unknown) => lost
    );
    if (!(failure instanceof ConnectionLost)) return error;
    this.#close();
    return failure;
  }

  #close(): void {
    // A request that is blocked can't be withdrawn, and another would only queue behind it.
    if (this.#isBlocked) return;
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = null;
  }

  async #transact<Mode extends IDBTransactionMode, T>(
    stores: StoreNames<Schema>[],
    mode: Mode,
    work: Work<Schema, Mode, T>,
    patience: number | AbortSignal
  ): Promise<T> {
    let givenUp = false;
    let begun: { abort(): void } | undefined;
    const giveUp = (): void => {
      givenUp = true;
      abort(begun);
      this.#close();
    };
    const run = async (): Promise<T> => {
      const database = await this.#open();
      // If the connection comes too late, this old write must not replace a newer one.
      if (givenUp) throw new TooSlow();
      const transaction = (begun = database.transaction(stores, mode, { durability: 'strict' }));
      return (await Promise.all([transaction.done, (async () => work(transaction))()]))[1];
    };
    const signal = typeof patience === 'number' ? undefined : patience;
    signal?.addEventListener('abort', giveUp);
    try {
      return await (typeof patience === 'number' ? within(patience, run()) : run());
    } catch (error) {
      if (givenUp) throw error;
      giveUp();
      throw await this.#causeOf(error);
    } finally {
      signal?.removeEventListener('abort', giveUp);
    }
  }
}

function abort(transaction: { abort(): void } | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // The transaction has already finished.
  }
}
