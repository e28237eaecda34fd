import { isHeld } from '../platform/locks';
import { isOnTable, putAway } from '../play/session';
import { notesKey } from '../storage/notes.svelte';
import { KEY_VALUE } from '../storage/schema';
import { store } from '../storage/store';
import { unsaved } from '../storage/unsaved.svelte';

export type Deletion = { undo(): Promise<void> } | { refused: 'elsewhere' | 'unsaved' };

/** Deletes a game, unless another window or a pending save would write it again. */
export async function deleteGame(id: string): Promise<Deletion> {
  if (isOnTable(id)) await putAway();
  else if (await isHeld(id)) return { refused: 'elsewhere' };
  if (unsaved.games.some((game) => game.id === id)) return { refused: 'unsaved' };

  const { row, summary, notes } = await store.write(
    ['games', 'summaries', KEY_VALUE],
    async (transaction) => {
      const [games, summaries, keyValue] = [
        transaction.objectStore('games'),
        transaction.objectStore('summaries'),
        transaction.objectStore(KEY_VALUE)
      ];
      const gone = {
        row: await games.get(id),
        summary: await summaries.get(id),
        notes: await keyValue.get(notesKey(id))
      };
      await Promise.all([games.delete(id), summaries.delete(id), keyValue.delete(notesKey(id))]);
      return gone;
    }
  );

  const undo = (): Promise<void> =>
    store.write(['games', 'summaries', KEY_VALUE], async (transaction) => {
      // The game may have been imported again since it was deleted.
      if (await transaction.objectStore('games').getKey(id)) return;
      if (row) await transaction.objectStore('games').put(row);
      if (summary) await transaction.objectStore('summaries').put(summary);
      if (notes) await transaction.objectStore(KEY_VALUE).put(notes, notesKey(id));
    });
  return { undo };
}
