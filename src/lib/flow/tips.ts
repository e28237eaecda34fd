// Tips tell players with no host what to tap by day. They depend only on the step's prompt and the public count.
import { sayAs, type Line } from '../engine/line';
import { nextToCount } from '../engine/votes';
import { sceneOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import { stepIn, type LiveGame } from '../record/liveGame';
import { gameAt } from '../record/position';
import { condemnedAt } from './condemned';
import { speakerAt, speechesAt } from './speeches';
import { wayOf } from './ways';

/** How the table gets past this step. `null` where it is not the table's turn to tap. */
export function tipAt(live: LiveGame): Key | null {
  const { position, progress } = live;
  const { step, game } = sceneOf(position.snapshot);
  if (step.phase !== 'day') return null;
  if (condemnedAt(live)) return 'say.tip.speech';
  switch (step.prompt) {
    case 'village':
      return 'say.village';
    case 'daybreak':
      return 'say.newsWaits';
    case 'news':
      return 'say.tip.onward';
    case 'announce':
      return step.goesOnAfter === undefined ? 'say.tip.onward' : null;
    case 'speech':
      if (step.inTurn || speakerAt(live)) return 'say.tip.speech';
      return step.habit === 'openingDay' ? 'say.tip.onward' : 'say.tip.talk';
    case 'nominate':
      return 'say.tip.nominate';
    case 'shortlist':
      return 'say.tip.shortlist';
    case 'hands': {
      if (progress.doubleVote) return progress.doubleVote === 'asked' ? null : 'say.tip.onward';
      const ballot = rulesOf(game).ballot(game);
      if (!ballot.compulsory) return 'say.tip.tally';
      return nextToCount(ballot, progress.hands) ? 'say.tip.hands' : 'say.tip.onward';
    }
    case 'pick':
      return step.byLot ? null : 'say.tip.pick';
    default:
      return null;
  }
}

/** Whether this is the first time in the day that the table needs this step's tip. */
function isFirstNeed(live: LiveGame): boolean {
  const { step, game, speaker } = sceneOf(live.position.snapshot);
  switch (step.prompt) {
    case 'speech':
      return speaker === 0 && !speechesAt(live)?.spoken.length;
    // Each later voter's step follows a move, and no other step.
    case 'nominate':
      return live.position.stepsSinceMove.length > 0;
    case 'hands': {
      const isUncounted = Object.keys(live.progress.hands).length === 0;
      if (condemnedAt(live)) return isUncounted;
      const ballot = rulesOf(game).ballot(game);
      return !ballot.compulsory || (isUncounted && !!nextToCount(ballot, {}));
    }
    default:
      return step.prompt === 'shortlist' || step.prompt === 'pick';
  }
}

/** On day 1 each tip is said unasked, to the first player who needs it. After that it waits for an idle table. */
export function firstDayTip(live: LiveGame): Line[] {
  const tip = gameAt(live.position).round === 1 && wayOf(live).tip(live);
  return sayAs('tip', !!tip && isFirstNeed(live) && tip);
}

/** Whether the script on screen says what to tap already. At these two prompts that is all that it says. */
export const isTipInScript = (live: LiveGame): boolean =>
  ['village', 'daybreak'].includes(stepIn(live).prompt) || firstDayTip(live).length > 0;
