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
