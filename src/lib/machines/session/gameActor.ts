import type { ActorRefFromLogic } from 'xstate';
import type { Move } from '../../engine/moves';
import { decide, isMadeInPlace, NEXT, settle, type Position } from '../../record/position';
import type { GameEvent } from '../common';
import type { gameLogic, Restore } from '../gameLogic';

export type GameActor = ActorRefFromLogic<typeof gameLogic>;

const nexts = (count: number): GameEvent[] => Array<GameEvent>(count).fill(NEXT);

/** The events that lead from one position to another. */
export function eventsBetween(from: Position, to: Position): (GameEvent | Restore)[] {
  const steps = to.passed.length - from.passed.length;
  const move = to.moves.at(-1);
  if (to.setup === from.setup && to.earlier === from.earlier && steps >= 0) return nexts(steps);
  if (to.setup === from.setup && move && to.moves.length === from.moves.length + 1) {
    const first = from.passed[0] ?? from.snapshot;
    const approach: (GameEvent | Restore)[] = isMadeInPlace(first, move)
      ? [{ type: 'restore', snapshot: first }]
      : nexts(settle(from).passed.length - from.passed.length);
    return [...approach, move, ...nexts(to.passed.length)];
  }
  const made = to.moves.slice(from.moves.length);
  const followsOn =
    to.setup === from.setup && to.earlier[from.moves.length] === (from.passed[0] ?? from.snapshot);
  return (
    (followsOn && made.length > 1 && walk(from, made, to)) || [
      { type: 'restore', snapshot: to.snapshot }
    ]
  );
}

/** A night that was passed round has several moves. The chart is taken through each, in the called night's order. */
function walk(from: Position, made: readonly Move[], to: Position): GameEvent[] | null {
  const events: GameEvent[] = [];
  let at: Position | null = from;
  for (const move of made) {
    if (!at || isMadeInPlace(at.passed[0] ?? at.snapshot, move)) return null;
    events.push(...nexts(settle(at).passed.length - at.passed.length), move);
    at = decide(at, move);
  }
  return [...events, ...nexts(to.passed.length)];
}
