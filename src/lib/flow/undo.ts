// Whether undo, redo and Back are allowed, which depends on how the game is run.
import { stepIn, type LiveGame } from '../record/liveGame';
import { placeAfter, placeBefore } from '../record/places';
import { Position, retreat } from '../record/position';
import { condemnedAt } from './condemned';
import { needsNoScreen } from './skipping';
import { speechesAt } from './speeches';
import { wayOf } from './ways';

export function mayUndo(live: LiveGame): boolean {
  const point = placeBefore(live);
  return !!point && wayOf(live).mayUndoTo(live, point);
}

export const mayRedo = (live: LiveGame): boolean =>
  wayOf(live).mayRedo(live) && placeAfter(live) !== null;

/** Where Back leads: the last step with a screen of its own, if no move lies between. */
export function stepBefore(live: LiveGame): Position | null {
  let position = wayOf(live).mayStepBack(stepIn(live)) ? retreat(live.position) : null;
  while (position && needsNoScreen(position.snapshot, live)) position = retreat(position);
  return position;
}

export const mayGoBack = (live: LiveGame): boolean =>
  !!condemnedAt(live) || !!speechesAt(live)?.spoken.length || stepBefore(live) !== null;
