// Corrects one earlier foul, nomination or warning, and leaves the game on its step.
import type { Seat } from '../../../engine/game';
import { countsWarnings } from '../../../flow/conduct';
import { advanceToScreen } from '../../../flow/skipping';
import { editFor } from '../../../flow/slips';
import { inverseOf, withEdit } from '../../../record/corrections';
import { withValidEntries, type LiveGame } from '../../../record/liveGame';
import { stepId } from '../../../record/position';
import { NOTHING_ENTERED } from '../../../record/progress';
import { withUndoPoint } from '../../../record/undoPoints';
import { withProgress } from './progress';

export function correctMove(live: LiveGame, index: number, seat: Seat | null): LiveGame | null {
  const edit = editFor(live, index, seat);
  const position = edit && withEdit(live.position, edit).position;
  if (!position) return null;
  const hasMoved = stepId(position.snapshot) !== stepId(live.position.snapshot);
  const after = withProgress({ ...live, position }, { redo: [], ...(hasMoved && NOTHING_ENTERED) });
  return withUndoPoint(live, advanceToScreen(withValidEntries(after)), {
    edit: inverseOf(live.position, edit)
  });
}

/** Takes one warning from a seat, and gives it to another or to nobody. */
export function moveWarning(live: LiveGame, from: Seat, to: Seat | null): LiveGame | null {
  const { warnings } = live.progress;
  const count = warnings[from];
  if (!countsWarnings(live) || !count || from === to) return null;
  const moved = { ...warnings, [from]: count - 1, ...(to && { [to]: (warnings[to] ?? 0) + 1 }) };
  return withUndoPoint(live, withProgress(live, { warnings: moved }), { warnings });
}
