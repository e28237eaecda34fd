import { stepOf, type GameSnapshot } from '../machines/game';
import type { GameEvent } from '../machines/parts';
import { NEXT } from '../record/position';
import type { Draw } from '../rules/deck';
import type { Setup } from '../rules/game';
import { dealtTo } from '../rules/table';
import { randomAnswer } from './random';

/**
 * An event that moves the game on from this step, or `null` at the very end.
 * `deal` is who really holds what: with real cards, the chart does not know it yet.
 */
export function randomEvent(snapshot: GameSnapshot, deal: Setup, draw: Draw): GameEvent | null {
  const { awaits, caller } = stepOf(snapshot);
  if (snapshot.can(NEXT)) return NEXT;
  if (!awaits) return null;
  if (awaits === 'identify' && caller && caller !== 'clan')
    return { type: awaits, role: caller, seats: dealtTo(deal, caller) };
  return randomAnswer(snapshot.context.game, awaits, draw);
}
