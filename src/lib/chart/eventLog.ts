import { createActor, type AnyStateNode } from 'xstate';
import type { Draw } from '../engine/chance';
import type { GameEvent } from '../machines/game/common';
import { machineAt, machineFor, type GameMachine, type GameSnapshot } from '../machines/game';
import { gameMachine } from '../machines/game/wholeChart';
import { historyOf, type Position } from '../record/position';
import { MAX_MOVES } from '../record/record';
import { randomEvent } from '../simulation/events';
import { pathOf, Trail } from '../simulation/model';
import { idOf, type Lights } from './lights';

/** One event, and where it left the chart. */
export interface Frame {
  readonly event: GameEvent;
  readonly snapshot: GameSnapshot;
  readonly lights: Lights;
  /** The path of the state that waits for the table. */
  readonly step: string;
}

/** A game as the chart saw it, announcements included. */
export type EventLog = readonly Frame[];

/**
 * Starts a copy of the game, and returns a function that gives the frame of each event, or `null` if the chart refuses
 * it. One copy serves a whole log, because making one walks through the game's whole history.
 */
function copyOf(machine: GameMachine, start?: GameSnapshot): (event: GameEvent) => Frame | null {
  const actor = createActor(machine, { snapshot: start }).start();
  let trail = new Trail();
  actor.system.inspect((seen) => trail.inspect(seen));
  let before: AnyStateNode[] = start?._nodes ?? [];

  return (event) => {
    if (!actor.getSnapshot().can(event)) return null;
    trail = new Trail();
    actor.send(event);
    const snapshot = actor.getSnapshot();
    const active: AnyStateNode[] = snapshot._nodes;
    const stoppedAt = [...active, ...before];
    before = active;
    const lights = {
      active: new Set(active.map(pathOf)),
      passed: new Set([...trail.states].filter((state) => !stoppedAt.includes(state)).map(pathOf)),
      taken: new Set([...trail.transitions].map(idOf))
    };
    const [step = ''] = active.filter(({ meta }) => meta).map(pathOf);
    return { event, snapshot, lights, step };
  };
}

export const frameAfter = (before: GameSnapshot | undefined, event: GameEvent): Frame | null =>
  copyOf(
    before ? machineAt(before) : 'setup' in event ? machineFor(event.setup) : gameMachine,
    before
  )(event);

/** Runs a game's events through a copy of its chart, to see which transitions each took. */
export function eventLogFrom(events: readonly GameEvent[]): EventLog {
  const [start] = events;
  const send = copyOf(start && 'setup' in start ? machineFor(start.setup) : gameMachine);
  return events.flatMap((event) => send(event) ?? []);
}

/** The log of a game, up to where it stands. */
export const eventLogOf = (position: Position): EventLog =>
  eventLogFrom(historyOf(position).map(({ event }) => event));

/** Goes on from the end of a log by chance, until the game is over. */
export function playedOut(start: EventLog, draw: Draw): EventLog {
  const log = [...start];
  const from = start.at(-1)?.snapshot;
  const send = copyOf(from ? machineAt(from) : gameMachine, from);
  for (let last = log.at(-1); last && log.length < start.length + MAX_MOVES; last = log.at(-1)) {
    const event = randomEvent(last.snapshot, draw);
    const frame = event && send(event);
    if (!frame) break;
    log.push(frame);
  }
  return log;
}
