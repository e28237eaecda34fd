// The first release stored an imported game's outcome unchecked, and History and the standings
// never replay a game. So each device checks those games once.
import { timestamp, wait } from '../platform/time';
import { withTrueOutcome } from '../transfer/files/importCheck';
import { summaryOf } from '../record/summary';
import { readRow, type Row } from '../record/rows';
import { KEY_VALUE } from './schema';
import { store } from './store';

const CHECKED = 'outcomesChecked';
/** How many games are read and replayed between two frames. */
const BATCH = 10;

/** Resolves to whether it changed anything. */
async function mend(row: Row): Promise<boolean> {
  // A game that a window has written got its outcome from its moves.
  const record = row.writer === '' && withTrueOutcome(row.record);
  const loaded = record && readRow({ ...row, record }, timestamp());
  if (!loaded || 'fault' in loaded) return false;
  return store.write(['games', 'summaries'], async (transaction) => {
    const games = transaction.objectStore('games');
    if ((await games.get(row.id))?.revision !== row.revision) return false;
    await games.put({ ...row, record });
    await transaction.objectStore('summaries').put(summaryOf(loaded.record));
    return true;
  });
}

async function mendAll(): Promise<boolean> {
  if (await store.read([KEY_VALUE], (reading) => reading.objectStore(KEY_VALUE).get(CHECKED)))
    return false;
  let changed = false;
  for (let after: IDBKeyRange | null = null; ; await wait(0)) {
    const rows: Row[] = await store.read(['games'], (reading) =>
      reading.objectStore('games').getAll(after, BATCH)
    );
    for (const row of rows) changed = (await mend(row)) || changed;
    if (rows.length < BATCH) break;
    after = IDBKeyRange.lowerBound(rows.at(-1)?.id, true);
  }
  await store.write([KEY_VALUE], (writing) => writing.objectStore(KEY_VALUE).put(true, CHECKED));
  return changed;
}

let running: Promise<boolean> | undefined;

/** Resolves to whether any game has changed. If the store fails, the next call starts again. */
export const mendStoredOutcomes = (): Promise<boolean> =>
  (running ??= mendAll()
    .catch(() => false)
    .finally(() => (running = undefined)));
