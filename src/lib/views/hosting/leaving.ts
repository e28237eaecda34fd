import type { Seat } from '../../engine/game';
import type { Move } from '../../engine/moves';
import { isFullyDealt } from '../../engine/table';
import { isTellingCards } from '../../flow/dealing';
import { hasLeft, lastActorAt, leavingOf } from '../../flow/leavers';
import { isSameMove, mustWait } from '../../flow/waitingMoves';
import { rulesOf } from '../../machines/game/ruleSets';
import type { Key } from '../../messages/keys';
import type { LiveGame } from '../../record/liveGame';
import { gameAt } from '../../record/position';
import { tableView } from '../table';

/** How the table says that a player has left. It is the same whatever their role. */
export interface LeavingView {
  readonly seat: Seat;
  readonly move: Move;
  readonly hasLeft: boolean;
  readonly waits: boolean;
  /** These sentences say what will happen. */
  readonly warning: readonly Key[];
}

/** Lists everyone whom the game may still wait for: the living, and a player whose last act it is. */
export function leavingViews(live: LiveGame): LeavingView[] {
  const { phase, seats } = tableView(live);
  if (phase === 'end') return [];
  const { view } = rulesOf(live.record);
  const needsCard: Key[] =
    isFullyDealt(gameAt(live.position)) || isTellingCards(live) ? [] : ['leaver.keepCard'];
  return seats.flatMap(({ seat, dead }) => {
    const left = hasLeft(live, seat);
    if (dead && !left && seat !== lastActorAt(live)) return [];
    const move = leavingOf(live, seat);
    const waits = mustWait(live, move);
    const later: Key = dead ? 'leaver.losesLastAct' : 'leaver.waits';
    const atOnce = view.conduct(seat).find((each) => isSameMove(each.move, move))?.warning;
    const warning = [(!waits && atOnce) || later, ...needsCard];
    return { seat, move, hasLeft: left, waits, warning };
  });
}
