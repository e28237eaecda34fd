// The words of the night's calls. They depend on the deck alone, whoever is alive and whatever happens.
import { say, type Line } from '../../../engine/line';
import type { Key } from '../../../messages/keys';
import type { Scene } from '../rules/facts';
import type { RoleId } from '../roles/library';
import { roleCalled } from '../roles/roleCards';
import { isWaker } from '../roles/roles';
import { abilityOf } from '../abilities';
import { word } from '../words';

export function call({ game, step: { name } }: Scene, caller: RoleId): Line[] {
  const byName = (key: Key): Line[] => [{ say: key, roles: [roleCalled(game, caller)] }];
  if (name === 'sleep')
    return isWaker(caller) ? say(word(`say.sleep.${caller}`)) : byName(word('say.sleep.role'));
  if (name === 'identify') return byName(word('say.rollCall'));
  const waking = isWaker(caller) ? say(word(`say.wake.${caller}`)) : byName(word('say.wake.role'));
  const turn = name === 'meet' ? undefined : game.turns.find(({ role }) => role === caller);
  return [...waking, ...say(turn ? abilityOf(turn).words.ask : word('say.meetPartners'))];
}
