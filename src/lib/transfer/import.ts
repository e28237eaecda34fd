import { timestamp, wait } from '../platform/time';
import { readFile, sizeFault, type Contents } from './files/file';
import { ImportPlan, type ImportedGame } from './files/importPlan';
import { keepingMarks } from '../record/marks';

import { asSaved } from '../record/record';

import { fault, type Fault } from '../engine/faults';
import { allGames, putGame } from '../storage/games';
import { giveUp, isOnTable, putAway } from '../play/session';
import { store } from '../storage/store';
import { PATIENCE } from './entries';

/** In milliseconds: how long to check games between frames. */
const SLICE = 50;

export async function openFile(file: File): Promise<{ contents: Contents } | { fault: Fault }> {
  const tooBig = sizeFault(file.size);
  if (tooBig) return { fault: tooBig };
  try {
    return readFile(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return { fault: fault('unreadable', { reason: error instanceof Error ? error.message : '' }) };
  }
}

/** Finds what importing these games would do. It rejects if the store can't be read. */
export async function previewGames(
  games: readonly unknown[],
  onProgress: (done: number) => void,
  signal: AbortSignal
): Promise<ImportPlan> {
  const plan = new ImportPlan(await allGames());
  let sliceEnds = performance.now() + SLICE;
  for (const [index, game] of games.entries()) {
    plan.add(game);
    if (performance.now() < sliceEnds) continue;
    onProgress(index + 1);
    await wait(0);
    if (signal.aborted) break;
    sliceEnds = performance.now() + SLICE;
  }
  return plan;
}

/** Writes all of the games or none, and gives how many. Only `replacing` may overwrite anything. */
export async function importGames(
  fresh: readonly ImportedGame[],
  replacing: readonly ImportedGame[]
): Promise<number> {
  const replaced = new Set(replacing.map(({ id }) => id));
  if ([...replaced].some(isOnTable)) await putAway();
  const imported = await store.write(
    ['games', 'summaries'],
    async (transaction) => {
      const games = transaction.objectStore('games');
      let count = 0;
      for (const game of [...fresh, ...replacing]) {
        const { id } = game;
        const row = await games.get(id);
        // Another window may have imported it since the preview.
        if (row && !replaced.has(id)) continue;
        const record = keepingMarks(asSaved(game, id, timestamp()), row?.record);
        await putGame(transaction, record, row);
        count++;
      }
      return count;
    },
    PATIENCE
  );
  for (const id of replaced) giveUp(id);
  return imported;
}
