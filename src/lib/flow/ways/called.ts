// The tablet lies in the middle of the table, and calls each role aloud while eyes are closed.
import { say, sayAs, type Line } from '../../engine/line';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { tabletTiming } from '../cue';
import { moderatorScript, scriptAt } from '../script';
import { asidesAt } from '../skipping';
import { firstDayTip } from '../tips';
import type { Way } from './';
import { NO_HOST, NO_HOST_LINES } from './noHost';

/** Before the first night, everyone hears how to pause it without looking. */
const pauseTip = (live: LiveGame): Line[] =>
  sayAs('tip', stepIn(live).eyes === 'closing' && live.position.movesMade === 0 && 'say.tip.pause');

const MORNING = sayAs('morning', 'say.morning');

export const CALLED: Way = {
  ...NO_HOST,
  id: 'called',
  isAsleep: ({ eyes }) => eyes !== undefined,
  stock: () => ({
    ...NO_HOST_LINES,
    dusk: say('say.dusk', 'say.drum'),
    morning: MORNING,
    daybreak: (isAwake) => [...(isAwake ? [] : MORNING), ...sayAs('tip', 'say.newsWaits')],
    whisperAtDawn: (reason) => [...MORNING, ...say(reason, 'say.passRound')]
  }),
  script: (live) => [
    ...asidesAt(live),
    ...scriptAt(live.position.snapshot, live),
    ...pauseTip(live),
    ...firstDayTip(live)
  ],
  timing(live, manner) {
    const step = stepIn(live);
    const isWaking = moderatorScript(live).some(({ kind }) => kind === 'morning');
    const eyes = step.eyes ?? (isWaking ? 'opening' : 'open');
    return { eyes: eyes === 'caller' ? 'closed' : eyes, ...tabletTiming(step, manner) };
  }
};
