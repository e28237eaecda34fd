// Moves that wait for the morning. `flow/waitingMoves.ts` says when they are due.
import type { Move } from '../../../engine/moves';
import { isLeaversLastAct, moveOfNobody } from '../../../flow/leavers';
import { roundAt } from '../../../flow/round/layout';
import { mayAskFor } from '../../../flow/conduct';
import { advanceToScreen } from '../../../flow/skipping';
import { isSameMove, isWaiting, isWaitingMoveDue, mustWait } from '../../../flow/waitingMoves';
import { stepIn, type LiveGame } from '../../../record/liveGame';
import {
  gameAt,
  historyOf,
  isBeforeEnd,
  skipAnnouncements,
  stepId
} from '../../../record/position';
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
  const marked = isBeforeEnd(live.position.snapshot) ? { ...move, beforeEnd: true as const } : move;
  return makeDueMoves(withWaiting(live, later, makeMove(live, marked) ?? live));
}

/** Whether a change leads to the game's end, past waiting moves that the rules would take at any step. */
function endsWithMovesWaiting(
  { record, position, progress }: LiveGame,
  changed: LiveGame
): boolean {
  const { moves } = rulesOf(record);
  return (
    progress.waitingMoves.some(({ type }) => moves[type]?.conduct === 'inPlace') &&
    !gameAt(position).result &&
    historyOf(changed.position).slice(0, -1).includes(position) &&
    !!gameAt(skipAnnouncements(changed.position)).result
  );
}

/**
 * Some games end with the night's move itself, and no morning comes for what has waited. There the waiting moves are made
 * first, and the change is made `again` if the game is still at that step.
 */
export function putWaitingMovesFirst(
  before: LiveGame,
  changed: LiveGame,
  again: (live: LiveGame) => LiveGame | null
): LiveGame {
  if (!endsWithMovesWaiting(before, changed)) return changed;
  const cleared = before.progress.waitingMoves.reduce(
    (live, move) =>
      withWaiting(live, live.progress.waitingMoves.slice(1), makeMove(live, move) ?? live),
    before
  );
  const isSameStep = stepId(cleared.position.snapshot) === stepId(before.position.snapshot);
  return (isSameStep && again(cleared)) || cleared;
}
