import { say, type Line } from '../engine/line';
import { isPrivate, isSecret, type Step } from '../engine/step';
import { sceneOf, stepOf, type GameSnapshot } from '../machines/game';
import { stepKey, type LiveGame } from '../record/liveGame';
import { advance, advanceWhile, stepFollowing } from '../record/position';
import { condemnedAt } from './condemned';
import { scriptAt } from './script';
import { speechesAt } from './speeches';
import { firstDayTip, firstNightTip } from './tips';
import { secretAt } from './turn';

/** The next step that has a screen. */
function screenAfter(snapshot: GameSnapshot, live: LiveGame): GameSnapshot {
  const next = stepFollowing(snapshot) ?? snapshot;
  return isPassing(next, live) ? screenAfter(next, live) : next;
}

/** Words that are said in one breath with the next step's. */
function isAside(snapshot: GameSnapshot, live: LiveGame): boolean {
  const { step, game, told } = sceneOf(snapshot);
  if (step.prompt !== 'announce' || !step.aside) return false;
  const byHost = live.record.moderator === 'host';
  // Speeches that are under way have words of their own, and these would be lost among them.
  const { spoken } = live.progress;
  const leadsToSpeeches =
    spoken.round === game.round &&
    step.phase === 'day' &&
    speechesAt(live, screenAfter(snapshot, live))?.spoken.length;
  if (leadsToSpeeches) return false;
  // The night's last words get a dark screen of their own, as daylight comes only once they are said.
  if (byHost && step.eyes === 'closed' && stepOf(screenAfter(snapshot, live)).phase !== 'night')
    return scriptAt(snapshot, live).length === 0;
  if (step.aside === true && byHost) return true;
  if (step.goesOnAfter !== undefined || (step.aside !== true && game.deaths.length > told))
    return false;
  const next = stepOf(screenAfter(snapshot, live));
  // The winners' screen has no room for words. The tablet runs a night by itself, so the table must start it.
  return byHost ? next.phase !== 'end' : next.phase === 'day' && !isSecret(next);
}

/** A step that needs no screen of its own. The tablet takes all of a night's, so that no turn is shorter than another. */
export function isPassing(snapshot: GameSnapshot, live: LiveGame): boolean {
  const { record, progress } = live;
  const step = stepOf(snapshot);
  if (step.prompt === 'whisper') return !!step.unless && !!progress.customs[step.unless];
  if (step.habit && progress.habits[step.habit]) return false;
  if (isAside(snapshot, live)) return true;
  return (
    record.moderator === 'host' &&
    (!!step.tabletOnly || (step.prompt === 'show' && !secretAt(snapshot)))
  );
}

export const pastPassingSteps = (live: LiveGame): LiveGame => ({
  ...live,
  position: advanceWhile(live.position, (snapshot) => isPassing(snapshot, live))
});

/** The step that a table sees after this one, if no move lies between. */
export function stepAfter(live: LiveGame): Step | null {
  const position = advance(live.position);
  return position && stepOf(pastPassingSteps({ ...live, position }).position.snapshot);
}

/** A host's night pick needs no confirming: the night goes on after it, so undo takes it back unseen. */
export const needsNoConfirming = ({ record, position }: LiveGame): boolean =>
  record.moderator === 'host' && isPrivate(stepOf(position.snapshot));

/** The words of the steps just passed over. They are said once, not again for each count or speech. */
export function asidesAt(live: LiveGame): Line[] {
  const { passed } = live.position;
  if (condemnedAt(live)) return [];
  if (Object.keys(live.progress.hands).length > 0 || speechesAt(live)?.spoken.length) return [];
  return passed
    .slice(passed.findLastIndex((each) => !isPassing(each, live)) + 1)
    .filter((each) => isAside(each, live))
    .flatMap((each) => scriptAt(each, live));
}

/** A host has taken over in the night, and has yet to send the table back to sleep. */
export const isWaitingForSleep = ({ position, progress }: LiveGame): boolean =>
  progress.takenOverAt === stepKey(position) && !progress.asleepAgain;

/** A host says the words of the steps just passed, then this step's. An answer to a pick is shown in silence. */
export function hostScript(live: LiveGame): Line[] {
  const { snapshot } = live.position;
  const step = stepOf(snapshot);
  // The table woke to hand the tablet over, so it goes back to sleep and is called afresh.
  if (isWaitingForSleep(live)) return say('say.closeEyes');
  if (live.progress.takenOverAt === stepKey(live.position)) return scriptAt(snapshot, live);
  const silent = step.prompt === 'show' && step.silent;
  return [...asidesAt(live), ...(silent ? [] : scriptAt(snapshot, live))];
}

/** The words of this step, as its moderator says them. */
export const moderatorScript = (live: LiveGame): Line[] =>
  live.record.moderator === 'tablet'
    ? [
        ...asidesAt(live),
        ...scriptAt(live.position.snapshot, live),
        ...firstNightTip(live),
        ...firstDayTip(live)
      ]
    : hostScript(live);
