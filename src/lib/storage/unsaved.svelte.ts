import type { SavedGame } from '../record/record';
import { spare, type PlayedGame } from './spare';

interface UnsavedGame {
  readonly record: SavedGame;
  /** The revision of the stored row that this record continues. */
  readonly revision: number;
  readonly hasSpareCopy: boolean;
  /** Set if the record is a spare copy that another window or an earlier page left behind. */
  readonly leftOver?: PlayedGame;
}

/** The games whose latest state is not in the database. */
class Unsaved {
  #held: readonly UnsavedGame[] = $state.raw([]);

  get games(): SavedGame[] {
    return this.#held.map(({ record }) => record);
  }

  /** Whether closing or reloading this window would lose moves. */
  get isOnlyInMemory(): boolean {
    return this.#held.some(({ hasSpareCopy }) => !hasSpareCopy);
  }

  find(id: string): UnsavedGame | undefined {
    return this.#held.find(({ record }) => record.id === id);
  }

  keep(record: SavedGame, revision: number): void {
    const hasSpareCopy = spare.keepPlayed(record, revision);
    if (hasSpareCopy) spare.forget(this.find(record.id)?.leftOver);
    this.#put({ record, revision, hasSpareCopy });
  }

  /** Lets a spare copy that can't be written yet be resumed and exported. */
  offer(leftOver: PlayedGame, revision: number): void {
    const held = this.find(leftOver.id);
    if (!held || held.leftOver)
      this.#put({ record: leftOver.record, revision, hasSpareCopy: true, leftOver });
  }

  drop(id: string): void {
    const held = this.find(id);
    if (!held) return;
    spare.forget(held.leftOver ?? spare.own('played', id));
    this.#held = this.#held.filter((each) => each !== held);
  }

  #put(held: UnsavedGame): void {
    this.#held = [...this.#held.filter(({ record }) => record.id !== held.record.id), held];
  }
}

export const unsaved = new Unsaved();
