// Tips tell players with no host what to tap by day. They depend only on the step's prompt and the public count.
import { say, type Line } from '../engine/line';
import { nextToCount } from '../engine/votes';
import { sceneOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import type { LiveGame } from '../record/liveGame';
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
      return step.inTurn || speakerAt(live) ? 'say.tip.speech' : 'say.tip.talk';
    case 'nominate':
      return 'say.tip.nominate';
    case 'shortlist':
      return 'say.tip.shortlist';
    case 'hands': {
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

/** On day 1 each tip is said unasked, to the first player who needs it. After that it waits for an idle table. */
export function firstDayTip(live: LiveGame): Line[] {
  const { step, game, speaker } = sceneOf(live.position.snapshot);
  const tip = game.round === 1 && wayOf(live).tip(live);
  if (!tip || tip === 'say.tip.onward') return [];
  switch (step.prompt) {
    case 'speech':
      return say(speaker === 0 && !speechesAt(live)?.spoken.length && tip);
    // Only the first voter gets the tip: every later voter's step comes straight after a move.
    case 'nominate':
      return say(live.position.stepsSinceMove.length > 0 && tip);
    case 'hands':
      return say((tip === 'say.tip.tally' || Object.keys(live.progress.hands).length === 0) && tip);
    case 'shortlist':
    case 'pick':
      return say(tip);
    default:
      return [];
  }
}
