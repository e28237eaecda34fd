import { stepOf, type GameSnapshot } from '../machines/game';
import type { GameEvent } from '../machines/parts';
import { NEXT } from '../record/position';
import { rulesOf } from '../rules';
import { shuffled, type Draw } from '../rules/deck';
import type { Setup } from '../rules/game';
import type { Decision, DecisionType } from '../rules/moves';
import { dealtTo } from '../rules/table';
import { randomAnswer } from './random';

/** With real cards, `deal` is who really holds what. Without it, any seats that are left will do. */
export function randomDecision(
  snapshot: GameSnapshot,
  type: DecisionType,
  draw: Draw,
  deal?: Setup
): Decision {
  const { game } = snapshot.context;
  const { caller: role } = stepOf(snapshot);
  if (type !== 'identify' || !role || role === 'clan') return randomAnswer(game, type, draw);
  if (deal) return { type, role, seats: dealtTo(deal, role) };
  const { targets, deckFor } = rulesOf(game);
  const seats = shuffled(targets(game, type), draw).slice(0, deckFor(game.roles.length)[role]);
  return { type, role, seats };
}

/** An event that moves the game on from this step, or `null` at the very end. */
export function randomEvent(snapshot: GameSnapshot, draw: Draw, deal?: Setup): GameEvent | null {
  if (snapshot.can(NEXT)) return NEXT;
  const { awaits } = stepOf(snapshot);
  return awaits ? randomDecision(snapshot, awaits, draw, deal) : null;
}
