import type { Overrule } from '../../../engine/capabilities/overruling';
import { bringBack } from '../../../engine/common/lovers';
import { changeRole } from '../../../engine/table';
import { kill } from './deaths';
import { dealtDeck, rolesIn } from './deck';
import type { Game, RoleId } from './facts';

/** A host may give a role that was dealt, or a plain one. */
export const rolesToGive = (game: Game): RoleId[] =>
  rolesIn({ ...dealtDeck(game), villager: 1, werewolf: 1 });

/** A new role brings its own side, whatever had changed the player's. A revote under way is dropped. */
export function takeOverrule(before: Game, { target, change, role }: Overrule): Game {
  const game = { ...before, tie: null };
  if (change === 'out') return kill(game, [{ seat: target, cause: 'host' }]);
  if (change === 'back') return bringBack(game, target);
  const turned = game.turned.filter((seat) => seat !== target);
  // The move's objection has checked the role.
  return changeRole({ ...game, turned }, target, role as RoleId);
}
