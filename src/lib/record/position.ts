import { createActor, transition } from 'xstate';
import { gameMachine, stepOf, type GameSnapshot } from '../machines/game';
import type { GameEvent } from '../machines/parts';
import { fault, type Fault } from '../rules/faults';
import type { Setup } from '../rules/game';
import { refusal } from '../rules/legal';
import { isConduct, type Decision } from '../rules/moves';

/** Where a game stands: its decisions so far, and the step reached since the last of them. */
export interface Position {
  readonly setup: Setup;
  readonly decisions: readonly Decision[];
  readonly snapshot: GameSnapshot;
  /** The steps gone through since the last decision, oldest first. */
  readonly passed: readonly GameSnapshot[];
}

export interface Refused {
  /** The index of the first decision that could not be made. */
  readonly index: number;
  readonly fault: Fault;
}

export const NEXT = { type: 'next' } as const;

/** Names a step in the table's terms, not the chart's, so a save outlives the renaming of a state. */
export function stepId(snapshot: GameSnapshot): string {
  const { name, caller } = stepOf(snapshot);
  return [name, caller, name === 'defence' && snapshot.context.speaker + 1]
    .filter(Boolean)
    .join('.');
}

function whyRefused(snapshot: GameSnapshot, decision: Decision): Fault {
  const { game } = snapshot.context;
  const { awaits } = stepOf(snapshot);
  if (game.result || !awaits) return fault('gameOver', { move: decision.type });
  const inTurn = snapshot._nodes.some((node) => node.transitions.has(decision.type));
  return (
    (inTurn && refusal(game, decision)) ||
    fault('notAwaited', { move: decision.type, awaited: awaits })
  );
}

const isAnnouncement = (snapshot: GameSnapshot): boolean => {
  const { name, awaits } = stepOf(snapshot);
  return !awaits && name !== 'winners' && name !== 'cards';
};

/**
 * Plays decisions through the statechart, passing over announcements. It stops on the first step
 * after the last good one. The app, the tests and the `replay` command all come this way.
 */
export function replay(
  setup: Setup,
  decisions: readonly Decision[],
  watch?: (snapshot: GameSnapshot) => void
): { position: Position; refused: Refused | null } {
  const actor = createActor(gameMachine).start();
  if (watch) actor.subscribe(watch);
  actor.subscribe({ error: () => {} });

  function send(event: GameEvent): GameSnapshot {
    actor.send(event);
    const after = actor.getSnapshot();
    // A throwing action stops the actor for good: nothing may be ruled or saved from it.
    if (after.status === 'error') throw after.error;
    return after;
  }

  let snapshot = send({ type: 'start', setup });
  for (const [index, decision] of decisions.entries()) {
    let waiting = snapshot;
    while (isAnnouncement(waiting)) waiting = send(NEXT);
    const after = send(decision);
    if (after === waiting) {
      const position = { setup, decisions: decisions.slice(0, index), snapshot, passed: [] };
      return { position, refused: { index, fault: whyRefused(waiting, decision) } };
    }
    snapshot = after;
  }
  return { position: { setup, decisions, snapshot, passed: [] }, refused: null };
}

export const begin = (setup: Setup): Position => replay(setup, []).position;

/** The next step, or `null` where only a decision leads on. */
export function advance(position: Position): Position | null {
  const { snapshot, passed } = position;
  if (!snapshot.can(NEXT)) return null;
  return {
    ...position,
    snapshot: transition(gameMachine, snapshot, NEXT)[0],
    passed: [...passed, snapshot]
  };
}

/** The step before, if no decision lies between. */
export function retreat(position: Position): Position | null {
  const snapshot = position.passed.at(-1);
  return snapshot ? { ...position, snapshot, passed: position.passed.slice(0, -1) } : null;
}

/** Goes on through the steps while `passes` holds and no decision is needed. */
export function advanceWhile(
  position: Position,
  passes: (snapshot: GameSnapshot) => boolean
): Position {
  const next = passes(position.snapshot) && advance(position);
  return next ? advanceWhile(next, passes) : position;
}

/** Passes over announcements, to where the game waits for a decision or has ended. */
export const settle = (position: Position): Position => advanceWhile(position, isAnnouncement);

/** Goes on to a stored step; if there is no such step ahead, it stays where it is. */
export function seek(position: Position, id: string | undefined): Position {
  const found = advanceWhile(position, (snapshot) => stepId(snapshot) !== id);
  return stepId(found.snapshot) === id ? found : position;
}

/** Makes a decision exactly where a replay would make it. `null` if it is refused. */
export function decide(position: Position, decision: Decision): Position | null {
  const { snapshot: waiting } = settle(position);
  if (!waiting.can(decision)) return null;
  const [snapshot] = transition(gameMachine, waiting, decision);
  return { ...position, decisions: [...position.decisions, decision], snapshot, passed: [] };
}

/** Drops the last decision and replays, to the step at which it was made. */
export function undo(position: Position): Position | null {
  const undone = position.decisions.at(-1);
  if (!undone) return null;
  const before = replay(position.setup, position.decisions.slice(0, -1)).position;
  return isConduct(undone) ? settle(before) : advanceWhile(before, () => true);
}
