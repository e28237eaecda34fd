import type { SavedGame } from '../record/record';

interface Held {
  readonly record: SavedGame;
  /** That of the stored row which it goes on from. */
  readonly revision: number;
}

/** The games whose latest state is only in memory. */
class Unsaved {
  #held: readonly Held[] = $state.raw([]);

  get games(): SavedGame[] {
    return this.#held.map(({ record }) => record);
  }

  find(id: string): Held | undefined {
    return this.#held.find(({ record }) => record.id === id);
  }

  keep(record: SavedGame, revision: number): void {
    this.#held = [
      ...this.#held.filter((held) => held.record.id !== record.id),
      { record, revision }
    ];
  }

  drop(id: string): void {
    if (this.find(id)) this.#held = this.#held.filter(({ record }) => record.id !== id);
  }
}

export const unsaved = new Unsaved();
