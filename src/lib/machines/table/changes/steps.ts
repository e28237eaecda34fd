// The changes that go from step to step, and from speaker to speaker, without making a move.
import type { Seat } from '../../../engine/game';
import { condemnedAt } from '../../../flow/condemned';
import { waitsForRound, roundAt } from '../../../flow/round/layout';
import { needsNoScreen, advanceToScreen } from '../../../flow/skipping';
import { isDeadSpeaking, speechesAt } from '../../../flow/speeches';
import { mayRedo, mayUndo, stepBefore } from '../../../flow/undo';
import { isWaitingMoveDue } from '../../../flow/waitingMoves';
import { stepIn, stepKey, type LiveGame } from '../../../record/liveGame';
import {
  goBackTo,
  goOnTo,
  redoTarget,
  undoTarget,
  withUndoPoint
} from '../../../record/undoPoints';
import { advance, advanceWhile, gameAt, Position } from '../../../record/position';
import type { Progress } from '../../../record/progress';
import { withEntry, withProgress } from './progress';
import { endNight } from './replies';

/** Ticked suspects and counted hands are kept, in case the players come back to this step. */
function stepTo(
  live: LiveGame,
  position: Position | null,
  changes: Partial<Progress> = {}
): LiveGame | null {
  if (!position) return null;
  const after = withProgress({ ...live, position }, { picks: null, instead: false, ...changes });
  return withUndoPoint(live, advanceToScreen(after));
}

function withSpoken(live: LiveGame, seats: readonly Seat[]): LiveGame {
  const after = withProgress(live, { spoken: { round: gameAt(live.position).round, seats } });
  return withUndoPoint(live, after, { spoken: live.progress.spoken });
}

/** Goes to the next speaker or, after the last one, to the next step. */
export function goOn(live: LiveGame): LiveGame | null {
  // A night that is passed round waits for its replies, unless nobody has anything to do in it.
  if (waitsForRound(live)) return roundAt(live) ? null : endNight(live);
  const { spoken = [], waiting = [] } = speechesAt(live) ?? {};
  if (waiting.length > 1 || isDeadSpeaking(live))
    return withSpoken(live, [...spoken, ...waiting.slice(0, 1)]);
  // A second round of private looks can follow at once, and everyone must look again.
  return stepTo(
    live,
    advance(live.position),
    stepIn(live).prompt === 'whisper' ? { looks: {} } : {}
  );
}

/** Goes back to the count before any last words, to the previous speaker, or to the previous step. */
export function goBack(live: LiveGame): LiveGame | null {
  if (condemnedAt(live)) return withEntry(live, { condemned: null });
  const { spoken = [] } = speechesAt(live) ?? {};
  if (spoken.length > 0) return withSpoken(live, spoken.slice(0, -1));
  return stepTo(live, stepBefore(live), { shortlist: null });
}

/** Leaves out the steps between a discussion and the move that it waits for, where the game offers that. */
export function skipToMove(live: LiveGame): LiveGame | null {
  const step = stepIn(live);
  const mayBeSkipped = step.prompt === 'speech' && step.skip;
  return mayBeSkipped
    ? stepTo(
        live,
        advanceWhile(live.position, () => true)
      )
    : null;
}

export function endSpeeches(live: LiveGame): LiveGame | null {
  const { spoken = [], waiting = [] } = speechesAt(live) ?? {};
  return waiting.length > 0 ? withSpoken(live, [...spoken, ...waiting]) : null;
}

export function undoChange(live: LiveGame): LiveGame | null {
  const place = mayUndo(live) && undoTarget(live);
  const before = place ? goBackTo(live, place) : null;
  if (!place || !before) return null;
  // A waiting move is undone with the tap that made it due. A day from before it was asked for must not get it.
  if (isWaitingMoveDue(before))
    return place.waitingMoves ? undoChange(before) : goBackTo(live, { ...place, waitingMoves: [] });
  // Undo never stops at a step that has no screen.
  if (!needsNoScreen(before.position.snapshot, before)) return before;
  const earlier = undoChange(before) ?? advanceToScreen(before);
  return stepKey(earlier.position) === stepKey(live.position) ? null : earlier;
}

export function redoChange(live: LiveGame): LiveGame | null {
  const place = mayRedo(live) && redoTarget(live);
  const after = place ? goOnTo(live, place) : null;
  if (after && isWaitingMoveDue(after)) return redoChange(after) ?? after;
  return after && advanceToScreen(after);
}
