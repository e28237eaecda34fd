// Moves that wait for the morning. `flow/waitingMoves.ts` says when they are due.
import type { Move } from '../../../engine/moves';
import { isLeaversLastAct, moveOfNobody } from '../../../flow/leavers';
import { roundAt } from '../../../flow/round/layout';
import { mayAskFor } from '../../../flow/conduct';
import { advanceToScreen } from '../../../flow/skipping';
import { isSameMove, isWaiting, isWaitingMoveDue, mustWait } from '../../../flow/waitingMoves';
import { stepIn, type LiveGame } from '../../../record/liveGame';
import { withUndoPoint } from '../../../record/undoPoints';
import { rulesOf } from '../../game/ruleSets';
import { makeMove } from './moves';
import { withProgress } from './progress';
import { endNight } from './replies';

/** Changes which moves wait, so that undo can change it back. `after` has anything else that changes with it. */
function withWaiting(live: LiveGame, waitingMoves: readonly Move[], after = live): LiveGame {
  const changed = advanceToScreen(withProgress(after, { waitingMoves }));
  return withUndoPoint(live, changed, { waitingMoves: live.progress.waitingMoves });
}

/** Makes a move now if the day is open, and otherwise keeps it for the morning. Only conduct can wait. */
export function makeOrKeepMove(live: LiveGame, move: Move): LiveGame | null {
  if (!rulesOf(live.record).moves[move.type]?.conduct || stepIn(live).phase === 'end') return null;
  if (!mayAskFor(live, move)) return null;
  if (!mustWait(live, move)) return makeMove(live, move);
  if (isWaiting(live, move)) return null;
  const kept = withWaiting(live, [...live.progress.waitingMoves, move]);
  // A night that is passed round is over once all who had yet to look have left.
  return roundAt(live) && !roundAt(kept) ? endNight(kept) : kept;
}

export function cancelWaitingMove(live: LiveGame, move: Move): LiveGame | null {
  const others = live.progress.waitingMoves.filter((each) => !isSameMove(each, move));
  return isWaiting(live, move) ? withWaiting(live, others) : null;
}

/**
 * Makes the moves that are due, in the order in which they were asked for. One that the rules now refuse, as when its
 * player died in the night, is dropped. One that has an announcement keeps the rest waiting until that is over.
 */
export function makeDueMoves(live: LiveGame): LiveGame {
  const [move, ...later] = live.progress.waitingMoves;
  if (!move || !isWaitingMoveDue(live)) return live;
  const passed = isLeaversLastAct(live) && makeMove(live, moveOfNobody(live.position.snapshot));
  // A record that is full takes no move.
  if (passed === live) return live;
  if (passed) return makeDueMoves(withWaiting(live, live.progress.waitingMoves, passed));
  return makeDueMoves(withWaiting(live, later, makeMove(live, move) ?? live));
}
