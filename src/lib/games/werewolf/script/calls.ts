// The words of the night's calls. They depend on the deck alone, whoever is alive and whatever happens.
import { say, spokenTo, type Line } from '../../../engine/line';
import { roleCalled } from '../roles/cards';
import { LIBRARY } from '../roles/library';
import type { RoleId, Scene } from '../rules/facts';
import { word } from '../words';

/** Several players need a phrase of their own. Any single role is named in a shared one. */
function address(caller: RoleId, to: 'wake' | 'sleep'): Line[] {
  if (caller === 'werewolf' || caller === 'sister' || caller === 'brother')
    return say(word(`say.${to}.${caller}`));
  return [spokenTo(word(`say.${to}.role`), roleCalled(caller))];
}

export function call({ step: { name } }: Scene, caller: RoleId): Line[] {
  if (name === 'sleep') return address(caller, 'sleep');
  const task = LIBRARY[caller].turn?.words.ask ?? word('say.meetPartners');
  return [...address(caller, 'wake'), ...say(name !== 'identify' && task)];
}
