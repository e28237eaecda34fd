import type { IDBPTransaction, StoreNames } from 'idb';
import { timestamp } from '../platform/time';
import { marksOn, withMarks, type Mark } from '../record/marks';
import { isObject } from '../record/moves';
import { written } from '../record/paper';
import type { SavedGame } from '../record/record';
import { nextRow, readRow, type Claim, type Loaded, type Row } from '../record/rows';
import { summaryOf } from '../record/summary';
import { KEY_VALUE, LAST_PLAYED, type Schema } from './schema';
import { store } from './store';
import { unsaved } from './unsaved.svelte';

/** `null` if there is no such game. It rejects if the store can't be read. */
export async function loadGame(id: string): Promise<Loaded | null> {
  const row =
    unsaved.find(id) ??
    (await store.read(['games'], (transaction) => transaction.objectStore('games').get(id)));
  return row ? readRow({ ...row, id }, timestamp()) : null;
}

/** Every game by id, as it is held, damaged or not. It rejects if the store can't be read. */
export async function allGames(): Promise<Map<string, unknown>> {
  const rows = await store.read(['games'], (transaction) =>
    transaction.objectStore('games').getAll()
  );
  return new Map([
    ...rows.map(({ id, record }) => [id, record] as const),
    ...unsaved.games.map((game) => [game.id, game] as const)
  ]);
}

/** Resolves once the game is on disk; to `null`, with nothing written, if another window has it. */
export function writeGame(
  record: SavedGame,
  claim: Claim,
  signal: AbortSignal
): Promise<Row | null> {
  return store.write(
    ['games', 'summaries', KEY_VALUE],
    async (transaction) => {
      const games = transaction.objectStore('games');
      const row = nextRow(await games.get(record.id), record, claim);
      if (!row) return null;
      // Sent together, as each answer would wait its turn behind drawing. `done` reports any failure.
      const sent = (request: Promise<unknown>): void => void request.catch(() => {});
      sent(games.put(row));
      sent(transaction.objectStore('summaries').put(summaryOf(record)));
      sent(transaction.objectStore(KEY_VALUE).put(record.id, LAST_PLAYED));
      return row;
    },
    signal
  );
}

/**
 * Resolves to whether the mark is on disk. The revision stays, so a window that is playing the
 * game goes on: its next write takes the mark in.
 */
export function markGame(id: string, mark: Mark): Promise<boolean> {
  return store.write(['games'], async (transaction) => {
    const games = transaction.objectStore('games');
    const row = await games.get(id);
    if (!row || !isObject(row.record)) return false;
    await games.put({ ...row, record: withMarks(row.record, [...marksOn(row.record), mark]) });
    return true;
  });
}

/** These games as they are held, if they are. It rejects if the store can't be read. */
export async function gamesHeld(ids: readonly string[]): Promise<Map<string, Loaded>> {
  const rows = await store.read(['games'], (transaction) =>
    Promise.all(ids.map((id) => transaction.objectStore('games').get(id)))
  );
  const now = timestamp();
  return new Map(
    ids.flatMap((id, at) => {
      const row = unsaved.find(id) ?? rows[at];
      return row ? [[id, readRow({ ...row, id }, now)] as const] : [];
    })
  );
}

/** Writes a game from no table, `over` its row. A window that still has it stands down at its next write. */
export async function putGame(
  transaction: IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>,
  record: SavedGame,
  over: Row | undefined
): Promise<void> {
  const revision = (over?.revision ?? 0) + 1;
  await transaction
    .objectStore('games')
    .put({ id: record.id, writer: '', revision, record: written(record) });
  await transaction.objectStore('summaries').put(summaryOf(record));
}

/** Changes a game that is on no table, or adds one. `change` may throw, and nothing is written then. */
export function rewriteGame(id: string, change: (held: Loaded | null) => SavedGame): Promise<void> {
  return store.write(['games', 'summaries'], async (transaction) => {
    const row = await transaction.objectStore('games').get(id);
    await putGame(transaction, change(row ? readRow(row, timestamp()) : null), row);
  });
}

/** Stops offering a damaged game for Resume. Its record is not touched. */
export function retire(id: string): Promise<void> {
  return store.write(['summaries'], async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const summary = await summaries.get(id);
    if (summary?.status === 'playing') await summaries.put({ ...summary, status: 'abandoned' });
  });
}
