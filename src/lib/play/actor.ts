import { createActor } from 'xstate';
import { gameMachine, type GameActor } from '../machines/game';
import type { GameEvent } from '../machines/parts';
import { NEXT, settle, type Position } from '../record/position';

export const actorAt = ({ snapshot }: Position): GameActor =>
  createActor(gameMachine, { snapshot }).start();

const nexts = (count: number): GameEvent[] => Array<GameEvent>(count).fill(NEXT);

/** The events that lead from one position to the next, or `null` if it lies behind. */
function eventsBetween(from: Position, to: Position): GameEvent[] | null {
  if (to.setup !== from.setup) return null;
  const steps = to.passed.length - from.passed.length;
  if (to.decisions === from.decisions) return steps >= 0 ? nexts(steps) : null;
  const decision = to.decisions[from.decisions.length];
  if (!decision) return null;
  return [
    ...nexts(settle(from).passed.length - from.passed.length),
    decision,
    ...nexts(to.passed.length)
  ];
}

/**
 * Brings the actor to a position that has been worked out and saved, by the events that lead there,
 * so that whoever watches it sees them. An actor can't run backwards: after an undo it is a new one.
 */
export function bring(actor: GameActor, from: Position, to: Position): GameActor {
  const events = eventsBetween(from, to);
  if (!events) {
    actor.stop();
    return actorAt(to);
  }
  for (const event of events) actor.send(event);
  return actor;
}
