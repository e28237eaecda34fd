import type { Seat } from '../../engine/game';
import { asBelieved, type Conduct } from '../../engine/ruleSet';
import { isAlive } from '../../engine/table';
import { condemnedAt } from '../../flow/condemned';
import { conductAt, countsWarnings, wouldReopenVote } from '../../flow/conduct';
import { wayOf } from '../../flow/ways';
import { sceneOf } from '../../machines/game';
import { rulesOf } from '../../machines/game/ruleSets';
import type { Key } from '../../messages/keys';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { causeAt } from '../table';

export interface SeatMenuView {
  readonly cause: Key | undefined;
  readonly conduct: readonly Conduct[];
  /** Why no conduct is offered. */
  readonly later: Key | null;
  readonly countsWarnings: boolean;
  readonly hasRealCards: boolean;
}

/** Without the secrets, tonight's victim has a living player's menu. */
export function seatMenuView(live: LiveGame, seat: Seat, withSecrets: boolean): SeatMenuView {
  const scene = sceneOf(live.position.snapshot);
  const game = withSecrets ? scene.game : asBelieved(rulesOf(live.record), scene);
  const seemsAlive = isAlive(game, seat) && !isAlive(scene.game, seat);
  const conduct = seemsAlive ? rulesOf(game).view.conduct(seat) : conductAt(live.position, seat);
  const isTaken = wayOf(live).takesConduct(stepIn(live));
  const later = condemnedAt(live) ? 'seat.afterLastWords' : 'seat.later';
  const { view, moves } = rulesOf(game);
  const mustWait = view
    .conduct(seat)
    .some(({ move }) => moves[move.type]?.conduct === 'whileWaiting');
  return {
    cause: causeAt(game, seat),
    conduct: conduct.filter(({ move }) => isTaken && !wouldReopenVote(live, move)),
    later: mustWait ? later : null,
    countsWarnings: countsWarnings(live),
    hasRealCards: live.record.deal === 'cards' && live.record.moderator === 'host'
  };
}
