import { stepOf, type GameSnapshot } from '../machines/game';
import type { LiveGame } from '../record/liveGame';
import type { Line } from './line';
import { scriptAt } from './script';
import { secretAt } from './turn';

const isAside = (snapshot: GameSnapshot): boolean =>
  ['sleep', 'morning'].includes(stepOf(snapshot).name);

/** A step that needs no screen of its own. The tablet takes them all, so that no turn is shorter than another. */
export function isPassing(snapshot: GameSnapshot, { record, progress }: LiveGame): boolean {
  const { name } = stepOf(snapshot);
  if (name === 'lovers') return progress.namesLovers;
  return (
    record.moderator === 'host' && (isAside(snapshot) || (name === 'answer' && !secretAt(snapshot)))
  );
}

/** A host says the words of the steps just passed, then this step's. An answer to a pick is shown in silence. */
export function hostScript(live: LiveGame): Line[] {
  const { passed, snapshot } = live.position;
  const { name, caller } = stepOf(snapshot);
  const asides = passed
    .slice(passed.findLastIndex((each) => !isPassing(each, live)) + 1)
    .filter(isAside);
  const silent = (name === 'answer' || name === 'publish') && caller !== 'clan';
  return (silent ? asides : [...asides, snapshot]).flatMap((step) => scriptAt(step, live));
}
