import { isSecret, type Step } from '../engine/step';

/**
 * What a screen that the whole room sees can do at a step: `tell` it and go on, `run` it with taps
 * that are all made in the open, or nothing, because it is `secret`.
 */
export type MirrorUse = 'tell' | 'run' | 'secret';

const BY_DAY: Partial<Record<Step['prompt'], MirrorUse>> = {
  village: 'tell',
  announce: 'tell',
  daybreak: 'tell',
  news: 'tell',
  winners: 'tell',
  cards: 'tell',
  speech: 'run',
  nominate: 'run',
  shortlist: 'run',
  hands: 'run',
  pick: 'run',
  soloSpeech: 'run',
  poll: 'run'
};

/** Whatever is not listed is secret, so a new kind of step is safe until someone decides. */
export function mirrorUse(step: Step): MirrorUse {
  if (isSecret(step) || step.phase === 'night' || step.phase === 'deal') return 'secret';
  return BY_DAY[step.prompt] ?? 'secret';
}
