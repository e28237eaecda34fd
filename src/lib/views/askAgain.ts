import type { Seat } from '../engine/game';
import type { AskAgain } from '../engine/step';
import { stepOf, type GameSnapshot } from '../machines/game';
import { secretAt } from './secrets';

export interface AskAgainView extends AskAgain {
  /** Picking one of these brings the question. */
  readonly seats: readonly Seat[];
}

/** The question goes only by what the role has been shown, so being asked tells it nothing new. */
export function askAgainAt(snapshot: GameSnapshot): AskAgainView | null {
  const step = stepOf(snapshot);
  if (step.prompt !== 'pick' || !step.askAgain) return null;
  return { ...step.askAgain, seats: secretAt(snapshot)?.seats ?? [] };
}
