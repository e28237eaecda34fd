import { shuffled, type Draw } from '../engine/chance';
import { deckInPlay } from '../engine/deck';
import type { Setup } from '../engine/game';
import type { Move } from '../engine/moves';
import { dealtTo } from '../engine/table';
import type { GameEvent } from '../machines/game/common';
import { stepOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import { NEXT } from '../record/position';

/** With real cards, `deal` is who really holds what. Without it, any seats that are left will do. */
export function randomMove(snapshot: GameSnapshot, type: string, draw: Draw, deal?: Setup): Move {
  const { game } = snapshot.context;
  const { caller: role } = stepOf(snapshot);
  const rules = rulesOf(game);
  if (type !== 'identify' || !role) return rules.players.answer(game, type, draw);
  if (deal) return { type, role, seats: dealtTo(deal, role) };
  return {
    type,
    role,
    seats: shuffled(rules.targets(game, type), draw).slice(0, deckInPlay(game, rules.deckFor)[role])
  };
}

/** An event that moves the game on from this step, or `null` at the very end. */
export function randomEvent(snapshot: GameSnapshot, draw: Draw, deal?: Setup): GameEvent | null {
  if (snapshot.can(NEXT)) return NEXT;
  const { awaits } = stepOf(snapshot);
  return awaits ? randomMove(snapshot, awaits, draw, deal) : null;
}
