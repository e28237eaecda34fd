// What holds for both ways of playing with no host. Nobody at such a table is entitled to a secret.
import { naming, say } from '../../engine/line';
import type { StockLines } from '../../engine/ruleSet';
import { isPrivate, isSecret, type Step } from '../../engine/step';
import { sceneOf, stepOf } from '../../machines/game';
import { rulesOf } from '../../machines/game/ruleSets';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { stepId } from '../../record/position';
import type { UndoPoint } from '../../record/progress';
import { isBriefRemark, nextWithScreen } from '../skipping';
import { tipAt } from '../tips';
import type { Way } from './';

/** A step from which the table can go back having learnt nothing. */
const isInTheOpen = (step: Step): boolean =>
  step.eyes === 'closing' ||
  (step.phase === 'day' && !['daybreak', 'news', 'whisper'].includes(step.prompt));

/** Nothing is undone or redone once eyes are closed: a lit button would show that somebody had tapped. */
const areEyesClosed = ({ eyes }: Step): boolean => eyes === 'closed' || eyes === 'caller';

/** Undo never crosses a private screen, a finished night, a shown card or the end. */
function mayUndoTo(live: LiveGame, point: UndoPoint): boolean {
  if (areEyesClosed(stepIn(live))) return false;
  const { snapshot, stepsSinceMove, moves } = live.position;
  const steps = [...stepsSinceMove, snapshot];
  if (point.moves === moves.length && !point.last) {
    const from = steps.findIndex((each) => stepId(each) === point.step);
    const crossed = steps.slice(from < 0 ? -1 : from).map(stepOf);
    const isSameStep = from === stepsSinceMove.length;
    return isSameStep || crossed.every((step) => isInTheOpen(step) && !isSecret(step));
  }
  const { game, earlierDeaths } = snapshot.context;
  const isOpen = !!rulesOf(game).moves[moves.at(-1)?.type ?? '']?.open;
  const before = live.position.afterLastMove.before?.snapshot.context.game;
  const hasToldNothing = game.deaths.length === earlierDeaths && game.shown === before?.shown;
  return isOpen && steps.map(stepOf).every(isInTheOpen) && hasToldNothing;
}

/** A yes leaves a mark that everyone sees, so this goes by public facts, and not by whether there is anything to read. */
function resumeCouldLeak({ position: { snapshot } }: LiveGame): boolean {
  const scene = sceneOf(snapshot);
  // What a meeting shows depends only on who is called.
  if (scene.step.prompt === 'meet') return rulesOf(scene.game).secrets.at(scene) !== null;
  return isPrivate(scene.step);
}

export const NO_HOST_LINES: Omit<StockLines, 'dusk' | 'morning' | 'daybreak' | 'whisperAtDawn'> = {
  // The tablet has woken the table at daybreak.
  beforeNews: [],
  opener: (seat) => naming('say.opener', seat),
  whisperByDay: (reason) => say(reason, 'say.passRound'),
  afterWhisperByDay: []
};

export const NO_HOST: Omit<Way, 'id' | 'isAsleep' | 'stock' | 'script' | 'timing'> = {
  hasVoice: () => true,
  scriptHeading: null,
  afterLooks: null,
  namesPicks: false,
  whispersByLooks: () => true,

  // The tablet takes every step of a turn, so that no turn is shorter than another.
  leavesOut: (snapshot) => !!stepOf(snapshot).hostOnly,
  // A night runs by itself, so only a tap may start one.
  saysWithNextStep(snapshot, live) {
    if (!isBriefRemark(snapshot)) return false;
    const next = stepOf(nextWithScreen(snapshot, live));
    return next.phase === 'day' && !isSecret(next);
  },
  goesOnAlone: (step) =>
    step.prompt === 'announce' ? step.goesOnAfter !== undefined : isSecret(step),
  isDark: ({ phase }) => phase === 'night',
  tip: (live) => tipAt(live),

  mayUndoTo,
  // Redo skips nothing of a night.
  mayRedo: (live) =>
    !areEyesClosed(stepIn(live)) &&
    (stepIn(live).phase !== 'night' || live.progress.ahead.length > 0),
  mayStepBack: ({ prompt }) => prompt === 'shortlist',
  takesConduct: ({ phase }) => phase === 'day',
  takesConcessions: false,
  resumeCouldLeak
};
