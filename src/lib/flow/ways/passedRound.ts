// At night eyes stay open, and the tablet goes from player to player.
import { say, sayAs, type Line } from '../../engine/line';
import type { GameSnapshot } from '../../machines/game';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { tabletTiming } from '../cue';
import { hasRoundBegun, isDusk, roundAt } from '../round/layout';
import { scriptAt } from '../script';
import { asidesAt } from '../skipping';
import { firstDayTip } from '../tips';
import type { Way } from './';
import { NO_HOST, NO_HOST_LINES } from './noHost';

/** While the tablet goes round, it says who takes it next. */
function withNextPlayer(lines: Line[], snapshot: GameSnapshot, live: LiveGame): Line[] {
  const round = snapshot === live.position.snapshot ? roundAt(live) : null;
  if (!round) return lines;
  const next: Line = { say: 'say.round.next', kind: 'nextPlayer', seats: [round.seat] };
  if (round.place > 1) return [next];
  if (round.round === 2) return [...say('say.round.again'), next];
  // A called night that was broken off rests at a role's turn, whose call is not made now.
  const opening = isDusk(live.position) ? lines : say('say.round.rest');
  return [...opening, ...say('say.round.how'), next];
}

const MORNING = sayAs('morning', 'say.round.morning');

export const PASSED_ROUND: Way = {
  ...NO_HOST,
  id: 'passedRound',
  isAsleep: () => false,
  stock: () => ({
    ...NO_HOST_LINES,
    dusk: say('say.round.dusk'),
    morning: MORNING,
    // A whisper wakes nobody here, so the morning is always told at daybreak.
    daybreak: () => [...MORNING, ...sayAs('tip', 'say.newsWaits')],
    whisperAtDawn: (reason) => say(reason, 'say.passRound')
  }),
  reword: withNextPlayer,
  script: (live) => [
    ...asidesAt(live),
    ...scriptAt(live.position.snapshot, live),
    ...firstDayTip(live)
  ],
  timing: (live, manner) => ({
    eyes: 'open',
    ...(roundAt(live) ? { then: 'wait', seconds: 0 } : tabletTiming(stepIn(live), manner))
  }),
  resumeCouldLeak: (live) =>
    roundAt(live) ? live.progress.lookOpen : NO_HOST.resumeCouldLeak(live),
  // Once anyone has looked, the round can only be finished.
  mayUndoTo: (live, place) => !hasRoundBegun(live) && NO_HOST.mayUndoTo(live, place),
  mayRedo: (live) => !hasRoundBegun(live) && NO_HOST.mayRedo(live)
};
