// At night eyes stay open, and the tablet goes from player to player.
import { say, type Line } from '../../engine/line';
import { stepOf, type GameSnapshot } from '../../machines/game';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { tabletTiming } from '../cue';
import { hasRoundBegun, roundAt } from '../round/layout';
import { scriptAt } from '../script';
import { asidesAt } from '../skipping';
import { firstDayTip } from '../tips';
import type { Way } from './';
import { NO_HOST } from './noHost';

/** Rewords a game's script, which is written for closed eyes. */
function withEyesOpen(lines: Line[], snapshot: GameSnapshot, live: LiveGame): Line[] {
  const round = snapshot === live.position.snapshot ? roundAt(live) : null;
  const isWhisper = stepOf(snapshot).prompt === 'whisper';
  const open = lines.flatMap((line, index): Line[] => {
    // If the whisper was told in the second round, nothing has said yet that it is morning.
    if (line.say === 'say.newsWaits' && index === 0) return [...say('say.round.morning'), line];
    if (line.say === 'say.drum') return [];
    if (line.say === 'say.dusk') return say('say.round.dusk');
    // A whisper wakes nobody here, so the morning is left for the step after it.
    return line.say === 'say.morning' ? say(!isWhisper && 'say.round.morning') : [line];
  });
  if (!round) return open;
  const next: Line = { say: 'say.round.next', seats: [round.seat] };
  if (round.place > 1) return [next];
  return round.round === 1
    ? [...open, ...say('say.round.how'), next]
    : [...say('say.round.again'), next];
}

export const PASSED_ROUND: Way = {
  ...NO_HOST,
  id: 'passedRound',
  isAsleep: () => false,
  reword: withEyesOpen,
  script: (live) => [
    ...asidesAt(live),
    ...scriptAt(live.position.snapshot, live),
    ...firstDayTip(live)
  ],
  timing: (live, manner) => ({
    eyes: 'open',
    ...(roundAt(live) ? { then: 'wait', seconds: 0 } : tabletTiming(stepIn(live), manner))
  }),
  // Once anyone has looked, the round can only be finished.
  mayUndoTo: (live, place) => !hasRoundBegun(live) && NO_HOST.mayUndoTo(live, place),
  mayRedo: (live) => !hasRoundBegun(live) && NO_HOST.mayRedo(live)
};
