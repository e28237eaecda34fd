// The judge keeps track of the clock, the nominees and the fouls.
import type { Fouls } from '../../../engine/capabilities/fouls';
import type { Nominees } from '../../../engine/ruleSet';
import type { Names, Scene } from '../rules/facts';
import { foulsOf, LAST_FOUL } from '../rules/fouls';
import { speakerOf, speechSeconds } from '../rules/speeches';
import { isLastMorning, VOTING } from './view';
import { isCancelled } from '../rules/votes';
import { word } from '../words';

const SECONDS: Partial<Record<Names['step'], number>> = {
  planning: 60,
  settling: 40,
  tieSpeech: 30,
  lastWords: 60,
  dyingWords: 60,
  check: 10,
  answer: 10,
  pretend: 10,
  bestMove: 20
};

export function nominees({ step, game }: Scene): Nominees {
  if (isLastMorning({ step, game })) return { seats: [], note: null };
  if (VOTING.includes(step.name)) return { seats: game.candidates, note: null };
  const seats = step.phase === 'day' ? game.nominees : [];
  if (game.cancelledDay === game.round + 1) return { seats, note: word('judge.noNextVote') };
  return { seats, note: step.phase === 'day' && isCancelled(game) ? word('judge.noVote') : null };
}

export const fouls: Fouls<Names> = {
  limit: LAST_FOUL,
  count: foulsOf,
  isSilenced: (game, seat) => game.silenced.includes(seat),
  move: ({ step, game }, by) => ({
    type: 'foul',
    by,
    ...(step.name === 'speech' && by === speakerOf(game) && { speaking: true })
  })
};

export const clock = ({ step, game }: Scene): number | null =>
  step.name === 'speech' ? speechSeconds(game) : (SECONDS[step.name] ?? null);
