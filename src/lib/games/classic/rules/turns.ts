import type { Nights } from '../../../engine/common/nights';
import type { Setup } from '../../../engine/game';
import { rolesInDeck } from './cards';
import type { RoleId } from '../roles/library';
import { definitionOf, inLibrary, traitsOf, type Box } from '../roles/roles';
import { ABILITIES, ABILITY_IDS, type AbilityId } from '../abilities';
import type { NightMove } from './moves';

/** A place in the night's order. The role `mafia` stands for that whole side. */
export interface Turn {
  readonly role: RoleId;
  readonly ability: AbilityId;
  readonly nights: Nights;
  readonly awaits: NightMove['type'];
}

const ATTACK: Turn = { role: 'mafia', ability: 'attack', nights: 'every', awaits: 'attack' };

/** The turns of these roles: by ability, and within one as the roles are listed. */
export function turnsFor(box: Box, roles: readonly RoleId[]): Turn[] {
  const turns = roles.flatMap((role): Turn[] => {
    const { ability, nights = 'every' } = traitsOf(box, role);
    if (!ability) return [];
    const awaits = (inLibrary(role) && definitionOf(role).move) || ABILITIES[ability].picks.move;
    return [{ role, ability, nights, awaits }];
  });
  return [ATTACK, ...turns].sort(
    (one, other) => ABILITY_IDS.indexOf(one.ability) - ABILITY_IDS.indexOf(other.ability)
  );
}

export const turnsOf = (setup: Setup): Turn[] => turnsFor(setup, rolesInDeck(setup));
