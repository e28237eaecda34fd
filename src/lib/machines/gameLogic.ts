import { transition, type ActorLogic } from 'xstate';
import type { GameEvent } from './common';
import { machineAt, type GameSnapshot } from './game';

/** A chart can't run backwards, so undo hands it the snapshot to go back to. */
export type Restore = { readonly type: 'restore'; readonly snapshot: GameSnapshot };

const isRestore = (event: GameEvent | Restore): event is Restore => 'snapshot' in event;

/** The game chart, started from a replayed snapshot. Its actor holds the step that every screen shows. */
export const gameLogic: ActorLogic<GameSnapshot, GameEvent | Restore, GameSnapshot> = {
  getInitialSnapshot: (_, snapshot) => snapshot,
  getPersistedSnapshot: (snapshot) => machineAt(snapshot).getPersistedSnapshot(snapshot),
  transition: (snapshot, event, scope) =>
    isRestore(event) ? event.snapshot : machineAt(snapshot).transition(snapshot, event, scope)
};

/** Given the machine instead, XState would work out its initial state at every call. */
export const snapshotAfter = (snapshot: GameSnapshot, event: GameEvent): GameSnapshot =>
  transition(gameLogic, snapshot, event)[0];
