import { isHeld } from '../platform/locks';
import { holds, putAway } from '../play/session';
import { store } from '../storage/store';
import { unsaved } from '../storage/unsaved.svelte';

export type Deletion = { undo(): Promise<void> } | { refused: 'elsewhere' | 'unsaved' };

/** Deletes a game, unless something would only write it again. It rejects if the store fails. */
export async function deleteGame(id: string): Promise<Deletion> {
  if (holds(id)) await putAway();
  else if (await isHeld(id)) return { refused: 'elsewhere' };
  if (unsaved.games.some((game) => game.id === id)) return { refused: 'unsaved' };

  const { row, summary } = await store.write(['games', 'summaries'], async (transaction) => {
    const [games, summaries] = [
      transaction.objectStore('games'),
      transaction.objectStore('summaries')
    ];
    const gone = { row: await games.get(id), summary: await summaries.get(id) };
    await Promise.all([games.delete(id), summaries.delete(id)]);
    return gone;
  });

  const undo = (): Promise<void> =>
    store.write(['games', 'summaries'], async (transaction) => {
      // It may have been imported again since.
      if (await transaction.objectStore('games').getKey(id)) return;
      if (row) await transaction.objectStore('games').put(row);
      if (summary) await transaction.objectStore('summaries').put(summary);
    });
  return { undo };
}
