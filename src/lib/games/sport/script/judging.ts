import type { Seat } from '../../../engine/game';
import type { Judging, Nominees } from '../../../engine/capabilities/judging';
import type { Key } from '../../../messages/keys';
import type { Names, Scene } from '../rules/facts';
import { foulsOf, LAST_FOUL } from '../rules/fouls';
import { victimOf } from '../rules/night';
import { play } from '../rules/play';
import { speakerOf, speechSeconds } from '../rules/speeches';
import { VOTING } from './view';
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

function nominees({ step, game }: Scene): Nominees {
  if (VOTING.includes(step.name)) return { seats: game.candidates, note: null };
  const seats = step.phase === 'day' ? game.nominees : [];
  if (game.cancelledDay === game.round + 1) return { seats, note: word('judge.noNextVote') };
  return { seats, note: step.phase === 'day' && isCancelled(game) ? word('judge.noVote') : null };
}

/** On a day with no vote, the last speech ends only as the night is called: until then a removal is today's. */
function onward({ step, game }: Scene, target: Seat | null): Key {
  const by = step.name === 'speech' && speakerOf(game);
  if (!by) return word('judge.endSpeech');
  const after = play(game, { type: 'nominate', by, target });
  if (after.stage === 'speeches') return word('judge.nextSpeaker');
  if (after.stage === 'vote') return word('judge.toVote');
  return word(after.reprieve ? 'judge.toNight' : 'judge.loneLeaves');
}

export const judging: Judging<Names> = {
  lastFoul: LAST_FOUL,
  fouls: foulsOf,
  isSilenced: (game, seat) => game.silenced.includes(seat),
  foul: ({ step, game }, by) => ({
    type: 'foul',
    by,
    ...(step.name === 'speech' && by === speakerOf(game) && { speaking: true })
  }),
  nominees,
  seconds: ({ step, game }) =>
    step.name === 'speech' ? speechSeconds(game) : (SECONDS[step.name] ?? null),
  onward,
  untold({ step, game }) {
    const victim = step.phase === 'night' && victimOf(game);
    return victim ? [victim] : [];
  }
};
