import type { Seat } from '../engine/game';
import { targetsOf } from '../engine/moves';
import { nominationBy, targetsAt } from '../flow/task';
import type { LiveGame } from '../record/liveGame';
import { choiceAt } from '../record/picks';
import { stepView } from './step';

/** The seats that a tap could pick, and those that are selected. */
export interface Picker {
  readonly targets: readonly Seat[];
  readonly picked: readonly Seat[];
  readonly isPair: boolean;
}

function selectedAt(live: LiveGame, voter: Seat | null): readonly Seat[] {
  const corrected = nominationBy(live, voter);
  if (corrected) return targetsOf(corrected);
  const view = stepView(live);
  if (view.kind === 'suspects') return view.suspects;
  if (view.kind !== 'hands') return live.progress.picks ?? [];
  const counted = view.counting ?? view.last;
  return counted ? [counted] : [];
}

/** `null` where the step has no use for the seats. `voter` is one whose vote is being corrected. */
export function pickerAt(live: LiveGame, voter: Seat | null): Picker | null {
  const targets = targetsAt(live, voter);
  return (
    targets && {
      targets,
      picked: selectedAt(live, voter),
      isPair: choiceAt(live.position.snapshot).pair
    }
  );
}
