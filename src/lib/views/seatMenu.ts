import type { Seat } from '../engine/game';
import type { Conduct } from '../engine/ruleSet';
import { rulesOf } from '../machines/ruleSets';
import type { Key } from '../messages/keys';
import type { LiveGame } from '../record/liveGame';
import { conductAt } from './allowed';
import { isUntold } from './judge';
import { causeAt } from './table';

export interface SeatMenuView {
  readonly cause: Key | undefined;
  readonly conduct: readonly Conduct[];
}

/** Without the secrets, tonight's victim has a living player's menu, though the rules refuse some of it. */
export function seatMenuView(live: LiveGame, seat: Seat, withSecrets: boolean): SeatMenuView {
  const { game } = live.position.snapshot.context;
  return !withSecrets && isUntold(live, seat)
    ? { cause: undefined, conduct: rulesOf(game).view.conduct(seat) }
    : { cause: causeAt(game, seat), conduct: conductAt(live.position, seat) };
}
