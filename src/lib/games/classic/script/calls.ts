// The words of the night's calls. They depend on the deck alone, whoever is alive and whatever happens.
import { say, type Line } from '../../../engine/line';
import type { Game, Scene } from '../rules/facts';
import type { RoleId } from '../roles/library';
import { roleCalled } from '../roles/roleCards';
import { isWaker } from '../roles/roles';
import { abilityOf } from '../abilities';
import { word } from '../words';

/** Every role is woken and sent to sleep in the same words. A role with no phrase of its own is named in a shared one. */
function address(game: Game, caller: RoleId, to: 'wake' | 'sleep'): Line[] {
  if (isWaker(caller)) return say(word(`say.${to}.${caller}`));
  const role = roleCalled(game, caller);
  // A role that is spoken to takes no article.
  return [{ say: word(`say.${to}.role`), roles: [{ ...role, one: role.name }] }];
}

export function call({ game, step: { name } }: Scene, caller: RoleId): Line[] {
  if (name === 'sleep') return address(game, caller, 'sleep');
  const waking = address(game, caller, 'wake');
  if (name === 'identify') return waking;
  const turn = name === 'meet' ? undefined : game.turns.find(({ role }) => role === caller);
  return [...waking, ...say(turn ? abilityOf(turn).words.ask : word('say.meetPartners'))];
}
