import type { Seat } from '../../../engine/game';
import { bury, isAlive, roleOf, showCard } from '../../../engine/table';
import type { Cause, Game } from './facts';
import { holder, isProtected } from './titles';

const EXPULSIONS: readonly Cause[] = ['oath', 'left', 'foul'];

/** A player hit twice dies once, of the first cause. */
export function kill(before: Game, seat: Seat, cause: Cause): Game {
  if (!isAlive(before, seat)) return before;
  const game = showCard(bury(before, seat, cause), seat);
  const role = roleOf(game, seat);

  if (role === 'kamikaze' && !EXPULSIONS.includes(cause)) {
    return { ...game, lastActs: [...game.lastActs, { type: 'blast', seat }] };
  }
  if (cause === 'bond') return { ...game, lastActs: [...game.lastActs, { type: 'revenge', seat }] };

  const wolf = role === 'don' && holder(game, 'wolf');
  return wolf ? kill(game, wolf, 'bond') : game;
}

export function lastAct(before: Game, type: 'blast' | 'revenge', target: Seat | null): Game {
  const game = { ...before, lastActs: before.lastActs.slice(1) };
  if (target === null || (type === 'revenge' && isProtected(game, target))) return game;
  return kill(game, target, type);
}
