// What a host may overrule on a seat. All of it is for the host alone.
import { isOverrule, overrule, type Overrule } from '../engine/capabilities/overruling';
import type { Role } from '../engine/cards';
import type { Seat } from '../engine/game';
import { roleIn } from '../engine/ruleSet';
import { isAlive, isFullyDealt } from '../engine/table';
import { rulesOf } from '../machines/game/ruleSets';
import { stepIn, type LiveGame } from '../record/liveGame';
import { gameAt } from '../record/position';
import { mayAskFor } from './conduct';
import { isDayOpen } from './waitingMoves';

export interface Overrules {
  /** What is asked for now waits for the morning. */
  readonly waits: boolean;
  readonly changes: readonly ('out' | 'back')[];
  readonly roles: readonly Role[];
  /** These have been asked for already. */
  readonly waiting: readonly Overrule[];
  readonly hasNewCard: boolean;
}

const waitingOn = ({ progress }: LiveGame, seat: Seat): Overrule[] =>
  progress.waitingMoves.filter(isOverrule).filter(({ target }) => target === seat);

/** The role that a player has been given since the deal, or will be given in the morning. */
export function newRoleOf(live: LiveGame, seat: Seat): Role | undefined {
  const game = gameAt(live.position);
  const given =
    waitingOn(live, seat).findLast(({ change }) => change === 'role') ??
    game.roleChanges.findLast((change) => change.seat === seat);
  return roleIn(rulesOf(game), given?.role);
}

/** Gives `null` where nothing can be overruled: in a game that does not allow it, with no host, or outside the play. */
export function overrulesAt(live: LiveGame, seat: Seat): Overrules | null {
  const game = gameAt(live.position);
  const rules = rulesOf(game);
  const { phase } = stepIn(live);
  const isInPlay = isFullyDealt(game) && phase !== 'deal' && !game.result;
  if (!rules.overruling || !isInPlay || !mayAskFor(live, overrule(seat, 'out'))) return null;
  const waiting = waitingOn(live, seat);
  const isAsked = (change: Overrule['change']): boolean =>
    waiting.some((move) => move.change === change);
  const alive = isAlive(game, seat);
  // At night a living player may be about to die, so their return can be asked for already.
  const offered = { out: alive, back: !alive || phase === 'night' };
  const roles = alive || isAsked('back') ? rules.overruling.roles(game) : [];
  return {
    waits: !isDayOpen(live),
    changes: (['out', 'back'] as const).filter((change) => offered[change] && !isAsked(change)),
    roles: roles.flatMap((role) => roleIn(rules, role) ?? []),
    waiting,
    hasNewCard: !!newRoleOf(live, seat)
  };
}
