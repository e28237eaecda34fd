// The words of the night's calls. They depend on the deck alone, whoever is alive and whatever happens.
import { say, type Line } from '../../../engine/line';
import type { Key } from '../../../messages/keys';
import type { Scene } from '../rules/facts';
import type { RoleId } from '../roles/library';
import { isWaker, roleCalled } from '../roles/roles';
import type { Ability } from '../roles/traits';
import { word } from '../words';

/** Owners have recorded these four under the names of the first roles. */
const FIRST_ASKED = {
  attack: 'mafia',
  save: 'doctor',
  investigate: 'officer',
  pair: 'cupid'
} as const;

export function question(ability: Ability): Key {
  switch (ability) {
    case 'attack':
    case 'save':
    case 'investigate':
    case 'pair':
      return word(`say.ask.${FIRST_ASKED[ability]}`);
    default:
      return word(`say.ask.${ability}`);
  }
}

export function call({ game, step: { name } }: Scene, caller: RoleId): Line[] {
  const byName = (key: Key): Line[] => [{ say: key, roles: [roleCalled(game, caller)] }];
  if (name === 'sleep')
    return isWaker(caller) ? say(word(`say.sleep.${caller}`)) : byName(word('say.sleep.role'));
  if (name === 'identify') return byName(word('say.rollCall'));
  const waking = isWaker(caller) ? say(word(`say.wake.${caller}`)) : byName(word('say.wake.role'));
  const turn = name === 'meet' ? undefined : game.turns.find(({ role }) => role === caller);
  return [...waking, ...say(turn ? question(turn.ability) : word('say.meetPartners'))];
}
