import { useSelector } from '@xstate/svelte';
import { fromStore } from 'svelte/store';
import { createActor, waitFor } from 'xstate';
import { rulesOf } from '../machines/ruleSets';
import { sessionMachine, type Session, type SessionSnapshot } from '../machines/session';
import { liveOf } from '../machines/session/context';
import { find, type Request } from '../machines/session/opening';
import { Sealed } from '../machines/session/sealed';
import { offline } from '../platform/offline.svelte';
import { timestamp } from '../platform/time';
import { windowStorage } from '../platform/webStorage';
import { recordOf, type LiveGame } from '../record/liveGame';
import type { SavedGame } from '../record/record';
import { voice } from '../voice/voice.svelte';
import { device } from './device';

/** This window's table. */
export const session: Session = createActor(sessionMachine, { input: device }).start();

/** Something about the session, for a screen to read and follow. */
export const select = <T>(selector: (snapshot: SessionSnapshot) => T): { readonly current: T } =>
  fromStore(useSelector(session, selector));

export const idOnTable = (snapshot: SessionSnapshot = session.getSnapshot()): string | undefined =>
  snapshot.hasTag('seated') ? snapshot.context.papers?.open().record.id : undefined;

export const gameOnTable = (snapshot: SessionSnapshot = session.getSnapshot()): LiveGame | null =>
  snapshot.hasTag('seated') ? liveOf(snapshot.context) : null;

/** Whether this game is on the table here, and no other window has taken it. */
export const holds = (id: string): boolean => idOnTable() === id;

/** The game as it stands on this table, in the format of docs/record.md. */
export function recordHeld(id: string): SavedGame | undefined {
  const live = gameOnTable();
  return live?.record.id === id ? recordOf(live, timestamp()) : undefined;
}

/** Sends an event, and resolves once all that it asked for is saved, or held in memory. */
export async function tell(event: Parameters<Session['send']>[0]): Promise<void> {
  session.send(event);
  await waitFor(
    session,
    (now) => !now.hasTag('opening') && !now.hasTag('saving') && now.context.queue.length === 0
  );
}

/** Reads and replays a game that is likely to be asked for. */
export async function readAhead(id: string): Promise<void> {
  if (!holds(id)) await find(device, { id, how: 'open', tapped: false });
}

const openGame = (request: Request): Promise<void> => tell({ type: 'open', ...request });

/** Puts a game that has just been dealt on the table, behind its cover. */
export const seat = (record: SavedGame): Promise<void> =>
  openGame({ id: record.id, how: 'open', tapped: false, dealt: new Sealed(record) });

/** Takes the game off the table. Its record is kept. */
export function putAway({ abandon = false } = {}): Promise<void> {
  // Or Back, or a reload, would bring an abandoned game to the table again.
  if (idOnTable()) windowStorage.set('game', null);
  return tell({ type: 'leave', abandon });
}

/** Stops trying to save a game, or every game, that is about to be erased or replaced. */
export const giveUp = (id?: string): void => session.send({ type: 'giveUp', id });

// Under a judge the voice is given no names, and so calls players by number.
voice.names = () => {
  const record = gameOnTable()?.record;
  return record && !rulesOf(record).judging ? record.players.map(({ name }) => name) : [];
};

useSelector(session, idOnTable).subscribe((id) => {
  offline.inUse = id !== undefined;
  if (id) windowStorage.set('game', id);
});
