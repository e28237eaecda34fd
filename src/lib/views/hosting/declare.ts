import { DRAW, type Ending } from '../../engine/cards';
import type { Move } from '../../engine/moves';
import { wayOf } from '../../flow/ways';
import { stepOf } from '../../machines/game';
import { rulesOf } from '../../machines/game/ruleSets';
import type { LiveGame } from '../../record/liveGame';
import { publicDeck } from '../table';

export interface Declaration {
  readonly ending: Ending;
  readonly move: Move;
}

/**
 * The ways in which the game can be ended where it stands. They go by the deck, so the list tells
 * nobody who is alive. A refusal would, so a table with no host may only agree on a draw.
 * It is `null` for a game whose rules never let it be ended so.
 */
export function declarationsAt(live: LiveGame): Declaration[] | null {
  const { snapshot } = live.position;
  const { game } = snapshot.context;
  const rules = rulesOf(game);
  const declaring = (side: string): Move => ({ type: 'declare', ...{ side } });
  const sides = rules.moves.declare?.fields.side;
  if (!sides) return null;
  if (!stepOf(snapshot).awaits || !snapshot.can(declaring(DRAW.id))) return [];
  const deck = publicDeck(game);
  const isDealt = (id: string): boolean =>
    rules.roles.some((role) => role.side.id === id && deck[role.id]);
  return rules.endings
    .filter(({ id }) => sides.includes(id))
    .filter(({ id }) => id === DRAW.id || (wayOf(live).takesConcessions && isDealt(id)))
    .map((ending) => ({ ending, move: declaring(ending.id) }));
}
