import type { Overrule } from '../../../engine/capabilities/overruling';
import { bringBack } from '../../../engine/common/lovers';
import { changeRole } from '../../../engine/table';
import type { RoleId } from '../roles/library';
import { deckOfTable, idsIn } from './cards';
import { kill } from './deaths';
import type { Game } from './facts';

/** A host may give a role that was dealt, or a plain one. So the night's chart has a region for every role that can wake. */
export function rolesToGive(game: Game): RoleId[] {
  const deck = deckOfTable(game);
  return idsIn(game).filter((role) => deck[role] || role === 'citizen' || role === 'mafia');
}

/** A revote under way is dropped, and the day's vote starts again. */
export function takeOverrule(before: Game, { target, change, role }: Overrule): Game {
  const game = { ...before, tied: null };
  if (change === 'out') return kill(game, [{ seat: target, cause: 'host' }], 'day');
  // The move's objection has checked the role.
  return change === 'back' ? bringBack(game, target) : changeRole(game, target, role as RoleId);
}
