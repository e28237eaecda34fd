// A player who leaves while the day is not open stays in the game until it is, because their going would show their
// card. Until then their leaving is a waiting move, and the table goes on without them.
import type { Seat } from '../engine/game';
import type { Move } from '../engine/moves';
import { isPrivate } from '../engine/step';
import { living, seatsOf } from '../engine/table';
import { sceneOf, stepOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { LiveGame } from '../record/liveGame';
import { moveOf } from '../record/picks';
import { gameAt } from '../record/position';
import { isWaiting } from './waitingMoves';

/** The move that takes this player out for having left. */
export function leavingOf({ record }: LiveGame, target: Seat): Move {
  const [type = '', kind] =
    Object.entries(rulesOf(record).moves).find(([, each]) => each.forLeaver) ?? [];
  return { type, target, ...kind?.forLeaver };
}

export const hasLeft = (live: LiveGame, seat: Seat): boolean =>
  live.progress.waitingMoves.length > 0 && isWaiting(live, leavingOf(live, seat));

export const leaversIn = (live: LiveGame): Seat[] =>
  seatsOf(live.position.setup).filter((seat) => hasLeft(live, seat));

/** The living players who are still at the table. */
export const presentIn = (live: LiveGame): Seat[] =>
  living(gameAt(live.position)).filter((seat) => !hasLeft(live, seat));

/** Whether everyone who is called at this step of the night has left. That is a secret, as a dead role is. */
export function isCallUnanswered(live: LiveGame): boolean {
  const { game, step } = sceneOf(live.position.snapshot);
  // A host must still learn a leaver's real card.
  if (!isPrivate(step) || !step.caller || step.awaits === 'identify') return false;
  const called = rulesOf(game).awake(game, step.caller);
  return called.length > 0 && called.every((seat) => hasLeft(live, seat));
}

/** The dead player whose last act the table is waiting for. */
export function lastActorAt({ position }: LiveGame): Seat | null {
  const scene = sceneOf(position.snapshot);
  const isLastAct = scene.step.phase === 'day' && scene.step.prompt === 'pick';
  return (isLastAct && rulesOf(scene.game).view.floor?.(scene)) || null;
}

export function isLeaversLastAct(live: LiveGame): boolean {
  const seat = lastActorAt(live);
  return !!seat && hasLeft(live, seat);
}

/** The move with which a step's player does nothing. No choice is ever made up for a leaver. */
export function moveOfNobody(snapshot: GameSnapshot): Move {
  const step = stepOf(snapshot);
  const skip = { type: 'skipTurn' };
  const declined = step.prompt === 'show' && !snapshot.can(skip) && step.answers?.[0]?.move;
  return declined || (moveOf(snapshot, { picks: [], instead: false }) ?? skip);
}
