import { timestamp } from '../platform/time';
import { readRecord, type GameRecord, type SavedGame } from '../record/record';
import type { Fault } from '../rules/faults';
import { store } from './store';
import { unsaved } from './unsaved.svelte';

/** Gives a record whatever it lacks of the fields that the app adds. */
export function asSaved(record: GameRecord, id: string): SavedGame {
  const startedAt = record.startedAt ?? record.updatedAt ?? timestamp();
  return {
    ...record,
    id,
    startedAt,
    updatedAt: record.updatedAt ?? startedAt,
    status: record.status ?? 'playing',
    moderator: record.moderator ?? 'host',
    deal: record.deal ?? 'tablet'
  };
}

/** A stored game, or why it can't be opened. `raw` is what the store holds, for export either way. */
export type Loaded = { readonly raw: unknown; readonly revision: number } & (
  { record: SavedGame } | { fault: Fault }
);

/** `null` if there is no such game. It rejects if the store can't be read. */
export async function loadGame(id: string): Promise<Loaded | null> {
  const inMemory = unsaved.games.find((game) => game.id === id);
  const reading = store.read(['games'], (transaction) => transaction.objectStore('games').get(id));
  const row = await (inMemory ? reading.catch(() => undefined) : reading);
  if (!row && !inMemory) return null;
  const found = { raw: inMemory ?? row?.record, revision: row?.revision ?? 0 };
  const read = readRecord(found.raw);
  return 'fault' in read ? { ...found, ...read } : { ...found, record: asSaved(read.record, id) };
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

/** Stops offering a damaged game for Resume. Its record is not touched. */
export function retire(id: string): Promise<void> {
  return store.write(['summaries'], async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const summary = await summaries.get(id);
    if (summary?.status === 'playing') await summaries.put({ ...summary, status: 'abandoned' });
  });
}
