// Some steps of a game's chart need no screen at this table. The table goes straight past them.
import type { Line } from '../engine/line';
import type { Step } from '../engine/step';
import { sceneOf, stepOf, type GameSnapshot } from '../machines/game';
import { stepIn, type LiveGame } from '../record/liveGame';
import { advance, advanceWhile, isBeforeEnd, stepFollowing } from '../record/position';
import { condemnedAt } from './condemned';
import { scriptAt } from './script';
import { speechesAt } from './speeches';
import { wayOf } from './ways';

/** The next step that has a screen. */
export function nextWithScreen(snapshot: GameSnapshot, live: LiveGame): GameSnapshot {
  const next = stepFollowing(snapshot) ?? snapshot;
  return needsNoScreen(next, live) ? nextWithScreen(next, live) : next;
}

/** An announcement that has no pause after it, and no death to tell of that needs a screen. */
export function isBriefRemark(snapshot: GameSnapshot): boolean {
  const { step, game, earlierDeaths } = sceneOf(snapshot);
  if (step.prompt !== 'announce' || step.goesOnAfter !== undefined) return false;
  return step.aside === true || game.deaths.length <= earlierDeaths;
}

/** An aside is said in one breath with the next step's words, and on its screen. */
function isAside(snapshot: GameSnapshot, live: LiveGame): boolean {
  const { step, game } = sceneOf(snapshot);
  if (step.prompt !== 'announce' || !step.aside) return false;
  // A waiting move may be made at the next step, which would then never show these words.
  if (live.progress.waitingMoves.length > 0 && step.phase === 'day') return false;
  // An aside before speeches that are under way keeps its own screen, or its words would be lost among theirs.
  const leadsToSpeeches =
    live.progress.spoken.round === game.round &&
    step.phase === 'day' &&
    speechesAt(live, nextWithScreen(snapshot, live))?.spoken.length;
  return !leadsToSpeeches && wayOf(live).saysWithNextStep(snapshot, live);
}

/** Names one night's whisper, whether it is told in its turn or later. */
export function whisperKey(snapshot: GameSnapshot): string {
  const { game, step } = sceneOf(snapshot);
  return [game.round, step.name, step.caller].join('.');
}

export function needsNoScreen(snapshot: GameSnapshot, live: LiveGame): boolean {
  const { customs, habits, missedWhispers, waitingMoves } = live.progress;
  const step = stepOf(snapshot);
  if (step.prompt === 'whisper' && step.unless && customs[step.unless]) return true;
  if (isBeforeEnd(snapshot)) return waitingMoves.length === 0;
  if (step.onlyIfMissed) return !missedWhispers.includes(whisperKey(snapshot));
  if (step.habit && habits[step.habit]) return false;
  if (step.onlyByHabit) return true;
  return isAside(snapshot, live) || wayOf(live).leavesOut(snapshot);
}

/** Goes on to the first step that has a screen, which may be this one. */
export const advanceToScreen = (live: LiveGame): LiveGame => ({
  ...live,
  position: advanceWhile(live.position, (snapshot) => needsNoScreen(snapshot, live))
});

/** The step that the table sees after this one, if no move lies between. */
export function stepAfter(live: LiveGame): Step | null {
  const position = advance(live.position);
  return position && stepIn(advanceToScreen({ ...live, position }));
}

/** The steps that the table has just gone straight past, oldest first. */
export function justSkipped(live: LiveGame): GameSnapshot[] {
  const steps = live.position.stepsSinceMove;
  return steps.slice(steps.findLastIndex((each) => !needsNoScreen(each, live)) + 1);
}

/** The words of the steps just skipped. They are said once, and not again for each count or speech. */
export function asidesAt(live: LiveGame): Line[] {
  if (condemnedAt(live)) return [];
  if (Object.keys(live.progress.hands).length > 0 || speechesAt(live)?.spoken.length) return [];
  return justSkipped(live)
    .filter((each) => isAside(each, live))
    .flatMap((each) => scriptAt(each, live));
}
