// What the table does in the turn of players who have left.
import { isCallUnanswered, moveOfNobody } from '../../../flow/leavers';
import { stepIn, type LiveGame } from '../../../record/liveGame';
import { withUndoPoint } from '../../../record/undoPoints';
import { makeMove } from './moves';
import { goOn } from './steps';

/** Ends the turn with nobody picked. There is nobody to read its answer, so that is passed over too. */
export function endUnansweredCall(live: LiveGame): LiveGame | null {
  const { awaits, caller } = stepIn(live);
  const after = awaits ? makeMove(live, moveOfNobody(live.position.snapshot)) : goOn(live);
  if (!after || after === live) return null;
  const next = stepIn(after);
  const isAnswer = next.caller === caller && (next.prompt === 'show' || next.prompt === 'sign');
  const ended = isAnswer && isCallUnanswered(after) && endUnansweredCall(after);
  return withUndoPoint(live, ended || after);
}
