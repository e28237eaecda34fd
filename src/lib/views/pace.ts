import { transition } from 'xstate';
import { say, type Line } from '../engine/line';
import type { Move } from '../engine/moves';
import { isPrivate, isSecret } from '../engine/step';
import { machineAt, sceneOf, stepOf, type GameSnapshot } from '../machines/game';
import { stepKey, type LiveGame } from '../record/liveGame';
import { moveOf } from '../record/picks';
import { advanceWhile, decide, NEXT } from '../record/position';
import type { Entered } from '../record/progress';
import { scriptAt } from './script';
import { firstDayTip } from './tips';
import { secretAt } from './turn';

/** Words that are said in one breath with the next step's. */
function isAside(snapshot: GameSnapshot, { record }: LiveGame): boolean {
  const { step, game, told } = sceneOf(snapshot);
  if (step.prompt !== 'announce') return false;
  const byHost = record.moderator === 'host';
  if (step.aside && byHost) return true;
  const isSlight = step.aside || (step.reports && game.deaths.length === told);
  if (!isSlight || step.goesOnAfter !== undefined) return false;
  const next = stepOf(transition(machineAt(snapshot), snapshot, NEXT)[0]);
  // The tablet runs a night by itself, so the table must be the one to start it.
  return byHost ? next.phase !== 'end' : next.phase === 'day' && !isSecret(next);
}

/** A step that needs no screen of its own. The tablet takes all of a night's, so that no turn is shorter than another. */
export function isPassing(snapshot: GameSnapshot, live: LiveGame): boolean {
  const step = stepOf(snapshot);
  if (step.prompt === 'whisper') return !!step.unless && !!live.progress.customs[step.unless];
  const needsNoHost = (): boolean =>
    !!step.tabletOnly || (step.prompt === 'show' && !secretAt(snapshot));
  return isAside(snapshot, live) || (live.record.moderator === 'host' && needsNoHost());
}

export const pastPassingSteps = (live: LiveGame): LiveGame => ({
  ...live,
  position: advanceWhile(live.position, (snapshot) => isPassing(snapshot, live))
});

/** The asides on the way to this step. They are not said again with each count of hands. */
function asidesBefore(live: LiveGame): GameSnapshot[] {
  const { passed } = live.position;
  if (Object.keys(live.progress.hands).length > 0) return [];
  return passed
    .slice(passed.findLastIndex((each) => !isPassing(each, live)) + 1)
    .filter((each) => isAside(each, live));
}

/** Those of the day, which the table is shown too. A night's would tell how far a turn has got. */
export const openAsides = (live: LiveGame): Line[] =>
  asidesBefore(live)
    .filter((each) => stepOf(each).phase === 'day')
    .flatMap((each) => scriptAt(each, live));

/**
 * The move that a host's picks make with no confirming: the night goes on after it, so the table
 * learns nothing and undo costs nothing. `null` where it must be confirmed, or is not yet whole.
 */
export function moveAtOnce(live: LiveGame, picks: Entered['picks']): Move | null {
  const { record, position, progress } = live;
  const step = stepOf(position.snapshot);
  if (record.moderator !== 'host' || step.prompt !== 'pick' || !isPrivate(step) || step.also)
    return null;
  const move = moveOf(position.snapshot, { picks, instead: progress.instead });
  const after = move && decide(position, move);
  const next = after && pastPassingSteps({ ...live, position: after }).position.snapshot;
  return next && stepOf(next).phase === 'night' ? move : null;
}

/** A host says the words of the steps just passed, then this step's. An answer to a pick is shown in silence. */
export function hostScript(live: LiveGame): Line[] {
  const { snapshot } = live.position;
  const step = stepOf(snapshot);
  // The table woke to hand the tablet over, so it goes back to sleep and is called afresh.
  if (live.progress.takenOverAt === stepKey(live.position))
    return [...say('say.closeEyes'), ...scriptAt(snapshot, live)];
  const asides = asidesBefore(live);
  const silent = step.prompt === 'show' && step.silent;
  return (silent ? asides : [...asides, snapshot]).flatMap((each) => scriptAt(each, live));
}

/** The words of this step, as its moderator says them. */
export const moderatorScript = (live: LiveGame): Line[] =>
  live.record.moderator === 'tablet'
    ? [...openAsides(live), ...scriptAt(live.position.snapshot, live), ...firstDayTip(live)]
    : hostScript(live);
