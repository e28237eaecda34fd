import type { SavedGame } from '../record/record';

/** The games whose latest state is only in memory. */
class Unsaved {
  games: readonly SavedGame[] = $state.raw([]);

  keep(record: SavedGame): void {
    this.games = [...this.games.filter(({ id }) => id !== record.id), record];
  }

  drop(id: string): void {
    this.games = this.games.filter((game) => game.id !== id);
  }
}

export const unsaved = new Unsaved();
