// The words of the night's calls. They depend on the deck alone, whoever is alive and whatever happens.
import { say, spokenTo, type Line } from '../../../engine/line';
import { abilityOf } from '../abilities';
import type { RoleId } from '../roles/library';
import { roleCalled } from '../roles/roleCards';
import { isWaker } from '../roles/roles';
import type { Game, Scene } from '../rules/facts';
import { word } from '../words';

/** Every role is woken and sent to sleep in the same words. A role with no phrase of its own is named in a shared one. */
function address(game: Game, caller: RoleId, to: 'wake' | 'sleep'): Line[] {
  if (isWaker(caller)) return say(word(`say.${to}.${caller}`));
  return [spokenTo(word(`say.${to}.role`), roleCalled(game, caller))];
}

export function call({ game, step: { name } }: Scene, caller: RoleId): Line[] {
  if (name === 'sleep') return address(game, caller, 'sleep');
  const waking = address(game, caller, 'wake');
  if (name === 'identify') return waking;
  const turn = name === 'meet' ? undefined : game.turns.find(({ role }) => role === caller);
  return [...waking, ...say(turn ? abilityOf(turn).words.ask : word('say.meetPartners'))];
}
