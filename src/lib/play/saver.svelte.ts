import { randomId } from '../platform/chance';
import { TooSlow, wait } from '../platform/time';
import type { SavedGame } from '../record/record';
import { summaryOf } from '../record/summary';
import { LAST_PLAYED, store } from '../storage/store';
import { unsaved } from '../storage/unsaved.svelte';

const PATIENCE = 1000;
const MOST_PATIENCE = 16_000;
const RETRY_AFTER = 2000;

/** The savers that are behind. Two for one game would each take the other for a second window. */
const catchingUp: Record<string, Saver | undefined> = Object.create(null);

/** Writes one game, for one window. When the store fails, the game goes on and this catches up. */
export class Saver {
  /** Another window has written the game, so this one never may again. */
  superseded: boolean = $state(false);
  readonly #writer = randomId();
  #revision: number;
  #behind: SavedGame | null = null;

  private constructor(revision: number) {
    this.#revision = revision;
  }

  /** `revision` is that of the row that the game was read from; 0 for a new game. */
  static of(id: string, revision = 0): Saver {
    const behind = catchingUp[id];
    return behind && !behind.superseded ? behind : new Saver(revision);
  }

  /** Stops trying to save a game that is about to be erased or replaced. */
  static giveUp(id: string): void {
    const behind = catchingUp[id];
    if (behind) [behind.superseded, behind.#behind] = [true, null];
    unsaved.drop(id);
  }

  /** Resolves when the record is on disk, or after about a second if it can't be. It never rejects. */
  async save(record: SavedGame): Promise<void> {
    if (this.superseded) return;
    if (this.#behind) return this.#fallBehind(record);
    try {
      await this.#write(record, PATIENCE).catch((error: unknown) => {
        if (error instanceof TooSlow) throw error;
        return this.#write(record, PATIENCE);
      });
    } catch {
      this.#fallBehind(record);
      void this.#catchUp(record.id);
    }
  }

  #fallBehind(record: SavedGame): void {
    this.#behind = record;
    unsaved.keep(record);
  }

  /** Grows more patient each time, or a merely slow disk would never be written at all. */
  async #catchUp(id: string): Promise<void> {
    catchingUp[id] = this;
    for (let patience = PATIENCE; this.#behind && !this.superseded;) {
      const record = this.#behind;
      try {
        await this.#write(record, patience);
        if (this.#behind === record) this.#behind = null;
      } catch {
        patience = Math.min(patience * 2, MOST_PATIENCE);
        await wait(RETRY_AFTER);
      }
    }
    // Another window has the game, but not these moves: they are kept as a game of their own.
    if (this.#behind)
      void new Saver(0).save({ ...this.#behind, id: randomId(), status: 'abandoned' });
    if (catchingUp[id] !== this) return;
    delete catchingUp[id];
    unsaved.drop(id);
  }

  async #write(record: SavedGame, patience: number): Promise<void> {
    const revision = await store.write(
      ['games', 'summaries', 'shelf'],
      async (transaction) => {
        const games = transaction.objectStore('games');
        const stored = await games.get(record.id);
        if (stored && stored.writer !== this.#writer && stored.revision !== this.#revision)
          return null;
        const row = {
          id: record.id,
          writer: this.#writer,
          revision: (stored?.revision ?? 0) + 1,
          record
        };
        // Sent together, as each answer would wait its turn behind drawing. `done` reports any failure.
        const sent = (request: Promise<unknown>): void => void request.catch(() => {});
        sent(games.put(row));
        sent(transaction.objectStore('summaries').put(summaryOf(record)));
        sent(transaction.objectStore('shelf').put(record.id, LAST_PLAYED));
        return row.revision;
      },
      patience
    );
    if (revision === null) this.superseded = true;
    else this.#revision = revision;
  }
}
