import type { IDBPTransaction, StoreNames } from 'idb';
import { timestamp } from '../platform/time';
import { marksOn, withMarks, type Mark } from '../record/marks';
import { isObject } from '../record/moves';
import { asStored } from '../record/paper';
import type { SavedGame } from '../record/record';
import { nextRow, readRow, type Claim, type Loaded, type Row } from '../record/rows';
import { summaryOf } from '../record/summary';
import { connection, ConnectionLost } from './connection.svelte';
import { tellOtherWindows } from './otherWindows';
import { KEY_VALUE, LAST_PLAYED, type Schema } from './schema';
import { nextSequence, spare, type Edit } from './spare';
import { database, store, takeInSpareCopies } from './store';
import { unsaved } from './unsaved.svelte';

/** Each record as this window last read or changed it. It is used only while the database can't be opened. */
const lastSeen = new Map<string, unknown>();

export const gamesLastSeen = (): Set<string> =>
  new Set([...lastSeen].flatMap(([id, record]) => (record ? id : [])));

/** `null` if there is no such game. It rejects if the store can't be read. */
export async function loadGame(id: string): Promise<Loaded | null> {
  await takeInSpareCopies();
  const row =
    unsaved.find(id) ??
    (await database.read(['games'], (transaction) => transaction.objectStore('games').get(id)));
  lastSeen.set(id, row?.record);
  return row ? readRow({ ...row, id }, timestamp()) : null;
}

/** Every stored game by id, damaged or not. Rejects if the store can't be read. */
export async function allGames(): Promise<Map<string, unknown>> {
  const rows = await store.read(['games'], (transaction) =>
    transaction.objectStore('games').getAll()
  );
  return new Map([
    ...rows.map(({ id, record }) => [id, record] as const),
    ...unsaved.games.map((game) => [game.id, game] as const)
  ]);
}

/** Resolves once the game is on disk. If another window has the game, writes nothing and resolves to `null`. */
export async function writeGame(
  record: SavedGame,
  claim: Claim,
  signal: AbortSignal
): Promise<Row | null> {
  const sequence = nextSequence();
  let statusBefore: unknown;
  const saved = await database.write(
    ['games', 'summaries', KEY_VALUE],
    async (transaction) => {
      const games = transaction.objectStore('games');
      const stored = await games.get(record.id);
      const row = nextRow(stored, record, claim);
      if (!row) return null;
      statusBefore = isObject(stored?.record) && stored.record.status;
      // The requests are sent together, as each answer would wait behind rendering. `done` reports any failure.
      const sent = (request: Promise<unknown>): void => void request.catch(() => {});
      sent(games.put({ ...row, sequence }));
      sent(transaction.objectStore('summaries').put(summaryOf(record)));
      sent(transaction.objectStore(KEY_VALUE).put(record.id, LAST_PLAYED));
      return row;
    },
    signal
  );
  if (!saved) return null;
  if (unsaved.find(record.id)?.leftOver) unsaved.drop(record.id);
  // No list shows an unfinished game's moves, so other windows need not read again at every tap.
  if (statusBefore !== 'playing' || record.status !== 'playing') tellOtherWindows();
  return saved;
}

/**
 * Records that a game's secrets were opened, and resolves to whether that is on disk. The revision
 * stays the same, so a window that is playing the game carries on, and merges the mark at its next
 * write.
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

/** Loads those of these games that exist. Rejects if the store can't be read. */
export async function loadGames(ids: readonly string[]): Promise<Map<string, Loaded>> {
  const rows = await store.read(['games'], (transaction) =>
    Promise.all(ids.map((id) => transaction.objectStore('games').get(id)))
  );
  const now = timestamp();
  return new Map(
    ids.flatMap((id, at) => {
      const row = unsaved.find(id) ?? rows[at];
      lastSeen.set(id, row?.record);
      return row ? [[id, readRow({ ...row, id }, now)] as const] : [];
    })
  );
}

/**
 * Writes a game that is not being played, replacing the row `over`. A window that still has the
 * game open gives it up at its next write.
 */
export async function putGame(
  transaction: IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>,
  record: SavedGame,
  over: Row | undefined
): Promise<void> {
  const revision = (over?.revision ?? 0) + 1;
  await transaction
    .objectStore('games')
    .put({ id: record.id, writer: '', revision, record: asStored(record) });
  await transaction.objectStore('summaries').put(summaryOf(record));
}

type GameChange = (held: Loaded | null) => SavedGame;

/** Changes a game that is on no table, or adds one. `change` may throw, and nothing is written then. */
export async function rewriteGame(id: string, change: GameChange): Promise<void> {
  if (unsaved.find(id)) {
    if (connection.isLost) return changeSpareCopy(id, change);
    throw new Error('The game is still being saved');
  }
  try {
    const record = await store.write(['games', 'summaries'], async (transaction) => {
      const row = await transaction.objectStore('games').get(id);
      const changed = change(row ? readRow(row, timestamp()) : null);
      await putGame(transaction, changed, row);
      return changed;
    });
    lastSeen.set(id, asStored(record));
  } catch (error) {
    if (!(error instanceof ConnectionLost && lastSeen.has(id))) throw error;
    await changeSpareCopy(id, change);
  }
}

async function changeSpareCopy(id: string, change: GameChange): Promise<void> {
  const edited = (spare.own('game', id) as Edit | undefined)?.after as SavedGame | undefined;
  const record = edited ? asStored(edited) : (unsaved.find(id)?.record ?? lastSeen.get(id));
  const held = record ? readRow({ id, revision: 0, record }, timestamp()) : null;
  const after = change(held);
  await spare.keepEdit('game', id, held && 'record' in held ? held.record : undefined, after);
  lastSeen.set(id, asStored(after));
}

/** Stops offering a damaged game for Resume. Its record is not touched. */
export function retire(id: string): Promise<void> {
  return store.write(['summaries'], async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const summary = await summaries.get(id);
    if (summary?.status === 'playing') await summaries.put({ ...summary, status: 'abandoned' });
  });
}
