// Whether undo, redo and Back are allowed, which depends on how the game is run.
import { stepIn, type LiveGame } from '../record/liveGame';
import { redoTarget, undoTarget } from '../record/undoPoints';
import { Position, previousStep } from '../record/position';
import { condemnedAt } from './condemned';
import { needsNoScreen } from './skipping';
import { speechesAt } from './speeches';
import { wayOf } from './ways';

export function mayUndo(live: LiveGame): boolean {
  const point = undoTarget(live);
  return !!point && wayOf(live).mayUndoTo(live, point);
}

export const mayRedo = (live: LiveGame): boolean =>
  wayOf(live).mayRedo(live) && redoTarget(live) !== null;

/** Where Back leads: the last step with a screen of its own, if no move lies between. */
export function stepBefore(live: LiveGame): Position | null {
  let position = wayOf(live).mayStepBack(stepIn(live)) ? previousStep(live.position) : null;
  while (position && needsNoScreen(position.snapshot, live)) position = previousStep(position);
  return position;
}

export const mayGoBack = (live: LiveGame): boolean =>
  !!condemnedAt(live) || !!speechesAt(live)?.spoken.length || stepBefore(live) !== null;
