import { useSelector } from '@xstate/svelte';
import { derived, fromStore, type Readable } from 'svelte/store';
import { createActor, waitFor } from 'xstate';
import { rulesOf } from '../machines/game/ruleSets';
import { sessionMachine, type Session, type SessionSnapshot } from '../machines/session';
import type { Request } from '../machines/session/opening';
import type { SessionEvent } from '../machines/session/setup';
import { Hidden } from '../machines/shared/hidden';
import type { Table, TableSnapshot } from '../machines/table';
import type { TableEvent } from '../machines/table/events';
import { offline } from '../platform/offline.svelte';
import { timestamp } from '../platform/time';
import { windowStorage } from '../platform/webStorage';
import { recordOf, type LiveGame } from '../record/liveGame';
import type { SavedGame } from '../record/record';
import { voice } from '../voice/voice.svelte';
import { device } from './device';

/** This window's session. */
export const session: Session = createActor(sessionMachine, { input: device }).start();

/** Selects a value from the session, as state that a component can react to. */
export const select = <T>(selector: (snapshot: SessionSnapshot) => T): { readonly current: T } =>
  fromStore(useSelector(session, selector));

export const idOnTable = (snapshot: SessionSnapshot = session.getSnapshot()): string | undefined =>
  snapshot.hasTag('seated') ? snapshot.context.opened?.id : undefined;

/** The actor that owns the game on the table, if there is one. */
export const tableActor = (): Table | undefined => session.getSnapshot().children.table;

/** The table's snapshot, whichever game is on it. */
export const tableSnapshots: Readable<TableSnapshot | null> = derived(
  useSelector(session, ({ children }) => children.table),
  (table, set: (snapshot: TableSnapshot | null) => void) =>
    table ? useSelector(table, (snapshot) => snapshot).subscribe(set) : set(null),
  null
);

export const gameOnTable = (): LiveGame | null =>
  tableActor()?.getSnapshot().context.shown.value ?? null;

/** Whether this game is on the table here, and no other window has taken it. */
export const isOnTable = (id: string): boolean => idOnTable() === id;

/** The game as it stands on this table, in the format of docs/code/formats.md. */
export function recordOnTable(id: string): SavedGame | undefined {
  const live = gameOnTable();
  return live?.record.id === id ? recordOf(live, timestamp()) : undefined;
}

/** Sends the session an event, and resolves once the game is on the table, or off it. */
async function tellSession(event: SessionEvent): Promise<void> {
  session.send(event);
  await waitFor(session, (now) => !now.hasTag('opening'));
}

/** Sends the table an event, and resolves once what it changed is saved, or the game has left the table. */
export async function tellTable(event: TableEvent): Promise<void> {
  const table = tableActor();
  table?.send(event);
  if (table) await waitFor(table, (now) => !now.hasTag('saving')).catch(() => {});
}

const openGame = (request: Request): Promise<void> => tellSession({ type: 'open', ...request });

/** Puts a game that has just been dealt on the table, behind its cover. */
export const openDealtGame = (record: SavedGame): Promise<void> =>
  openGame({ id: record.id, how: 'open', tapped: false, dealt: new Hidden(record) });

/** Takes the game off the table. Its record is kept. */
export function putAway({ abandon = false } = {}): Promise<void> {
  // Without this, Back or a reload would open an abandoned game again.
  if (idOnTable()) windowStorage.set('game', null);
  return tellSession({ type: 'leave', abandon });
}

/** Stops trying to save a game, or every game, that is about to be erased or replaced. */
export const giveUp = (id?: string): void => session.send({ type: 'giveUp', id });

// A voice that is given no names calls the players by their seats' numbers.
voice.names = () => {
  const record = gameOnTable()?.record;
  return record && !rulesOf(record).callsSeatsByNumber
    ? record.players.map(({ name }) => name)
    : [];
};

useSelector(session, idOnTable).subscribe((id) => {
  offline.inUse = id !== undefined;
  if (id) windowStorage.set('game', id);
});
