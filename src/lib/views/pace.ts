import { say, type Line } from '../engine/line';
import { stepOf, type GameSnapshot } from '../machines/game';
import { stepKey, type LiveGame } from '../record/liveGame';
import { advanceWhile } from '../record/position';
import { scriptAt } from './script';
import { firstDayTip } from './tips';
import { secretAt } from './turn';

function isAside(snapshot: GameSnapshot): boolean {
  const step = stepOf(snapshot);
  return step.prompt === 'announce' && !!step.aside;
}

/** A step that needs no screen of its own. The tablet takes them all, so that no turn is shorter than another. */
export function isPassing(snapshot: GameSnapshot, { record, progress }: LiveGame): boolean {
  const step = stepOf(snapshot);
  if (step.prompt === 'whisper') return !!step.unless && !!progress.customs[step.unless];
  return (
    record.moderator === 'host' &&
    (!!step.tabletOnly || isAside(snapshot) || (step.prompt === 'show' && !secretAt(snapshot)))
  );
}

export const pastPassingSteps = (live: LiveGame): LiveGame => ({
  ...live,
  position: advanceWhile(live.position, (snapshot) => isPassing(snapshot, live))
});

/** A host says the words of the steps just passed, then this step's. An answer to a pick is shown in silence. */
export function hostScript(live: LiveGame): Line[] {
  const { passed, snapshot } = live.position;
  const step = stepOf(snapshot);
  // The table woke to hand the tablet over, so it goes back to sleep and is called afresh.
  if (live.progress.takenOverAt === stepKey(live.position))
    return [...say('say.closeEyes'), ...scriptAt(snapshot, live)];
  const asides = passed
    .slice(passed.findLastIndex((each) => !isPassing(each, live)) + 1)
    .filter(isAside);
  const silent = step.prompt === 'show' && step.silent;
  return (silent ? asides : [...asides, snapshot]).flatMap((each) => scriptAt(each, live));
}

/** The words of this step, as its moderator says them. */
export const moderatorScript = (live: LiveGame): Line[] =>
  live.record.moderator === 'tablet'
    ? [...scriptAt(live.position.snapshot, live), ...firstDayTip(live)]
    : hostScript(live);
