// Every file in this folder says what some taps do to a game. `null` means that the tap is refused.
import type { LiveGame } from '../../../record/liveGame';
import { withUndoPoint } from '../../../record/undoPoints';
import type { Progress } from '../../../record/progress';

export const withProgress = (live: LiveGame, changes: Partial<Progress>): LiveGame => ({
  ...live,
  progress: { ...live.progress, ...changes }
});

/** Stores something that was tapped in on the way to a move. Undo takes it back. */
export const withEntry = (live: LiveGame, changes: Partial<Progress>): LiveGame =>
  withUndoPoint(live, withProgress(live, changes));
