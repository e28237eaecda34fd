// A person hosts. They hold the tablet, read out the script, and tap to go on.
import { say, sayAs } from '../../engine/line';
import type { StockLines } from '../../engine/ruleSet';
import type { Step } from '../../engine/step';
import { sceneOf, stepOf } from '../../machines/game';
import { rulesOf } from '../../machines/game/ruleSets';
import { stepIn, stepKey, type LiveGame } from '../../record/liveGame';
import { hasEveryoneAPhone } from '../phones/owners';
import { scriptAt } from '../script';
import { asidesAt, isBriefRemark, justSkipped, needsNoScreen, nextWithScreen } from '../skipping';
import type { Way } from './';

/** A host has taken over in the night, and has yet to send the table back to sleep. */
export const isWaitingForSleep = ({ position, progress }: LiveGame): boolean =>
  progress.takenOverAt === stepKey(position) && !progress.asleepAgain;

/** The role that has just had its turn is also the next to be called, as the Mafia are after a roll call. */
function staysAwake(live: LiveGame): boolean {
  const last = justSkipped(live).map(stepOf).at(-1);
  return last?.eyes === 'closed' && !!last.caller && last.caller === stepIn(live).caller;
}

const MORNING = sayAs('morning', 'say.morning');

const LINES: StockLines = {
  dusk: say('say.dusk'),
  morning: MORNING,
  // A host skips that step, and wakes the table with the news.
  daybreak: () => [],
  beforeNews: MORNING,
  opener: () => [],
  whisperAtDawn: (reason) => say(reason, 'say.shoulder'),
  whisperByDay: (reason) => say(reason, 'say.closeEyes', 'say.shoulder'),
  afterWhisperByDay: say('say.openEyes')
};

/** Nobody can scan a code in the middle of a night, so a host still touches shoulders there. */
const suitsACode = ({ prompt, eyes }: Step): boolean => prompt === 'whisper' && !eyes;

/** Where everyone has a phone, a whisper is a code, which is scanned with eyes open. */
function linesForPhones(live: LiveGame): StockLines {
  const isAwake = live.position.stepsSinceMove.some(
    (each) => suitsACode(stepOf(each)) && !needsNoScreen(each, live)
  );
  return {
    ...LINES,
    beforeNews: isAwake ? [] : MORNING,
    whisperAtDawn: (reason) => [...MORNING, ...say(reason, 'say.passRound')],
    whisperByDay: (reason) => say(reason, 'say.passRound'),
    afterWhisperByDay: []
  };
}

export const HOSTED: Way = {
  id: 'hosted',
  hasVoice: ({ hostVoice }) => hostVoice,
  scriptHeading: 'stage.sayAloud',
  afterLooks: 'round.toHost',
  namesPicks: true,
  whispersByLooks: (live) => suitsACode(stepIn(live)) && hasEveryoneAPhone(live),

  leavesOut(snapshot) {
    const scene = sceneOf(snapshot);
    const hasNoAnswer = scene.step.prompt === 'show' && !rulesOf(scene.game).secrets.at(scene);
    return !!scene.step.tabletOnly || hasNoAnswer;
  },

  saysWithNextStep(snapshot, live) {
    const step = stepOf(snapshot);
    const next = stepOf(nextWithScreen(snapshot, live));
    // The night's last words get a dark screen of their own, as daylight or a bright code comes only once they are said.
    const isBright = next.phase !== 'night' || (suitsACode(next) && hasEveryoneAPhone(live));
    if (step.eyes === 'closed' && isBright) return scriptAt(snapshot, live).length === 0;
    if (step.prompt === 'announce' && step.aside === true) return true;
    // The winners' screen has no room for words.
    return isBriefRemark(snapshot) && next.phase !== 'end';
  },
  goesOnAlone: () => false,
  isDark: () => false,
  isAsleep: () => false,

  stock: (live) => (hasEveryoneAPhone(live) ? linesForPhones(live) : LINES),
  script(live) {
    const { snapshot } = live.position;
    const step = stepIn(live);
    // The table woke to hand the tablet over, so it goes back to sleep and is called afresh.
    if (isWaitingForSleep(live)) return say('say.closeEyes');
    if (live.progress.takenOverAt === stepKey(live.position)) return scriptAt(snapshot, live);
    const isSilent = step.prompt === 'show' && step.silent;
    const [asides, words] = [asidesAt(live), isSilent ? [] : scriptAt(snapshot, live)];
    // The last aside would close the eyes that the first of the words opens again.
    return staysAwake(live) ? [...asides.slice(0, -1), ...words.slice(1)] : [...asides, ...words];
  },
  timing: () => ({ eyes: 'open', then: 'wait', seconds: 0 }),
  tip: () => null,

  mayUndoTo: () => true,
  mayRedo: () => true,
  mayStepBack: () => true,
  takesConduct: () => true,
  takesConcessions: true,
  resumeCouldLeak: () => false
};
