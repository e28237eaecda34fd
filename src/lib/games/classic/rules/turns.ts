import type { Setup } from '../../../engine/game';
import { rolesInDeck } from './cards';
import type { RoleId } from '../roles/library';
import { definitionOf, inLibrary, traitsOf, type Box } from '../roles/roles';
import { ABILITIES, type Ability, type Nights } from '../roles/traits';

/** A place in the night's order. The Mafia's is their whole side's. */
export interface Turn {
  readonly role: RoleId;
  readonly ability: Ability;
  readonly nights: Nights;
  readonly awaits: 'attack' | 'save' | 'investigate' | 'pair' | 'brew' | 'act';
}

const ATTACK: Turn = { role: 'mafia', ability: 'attack', nights: 'every', awaits: 'attack' };

/** The turns of these roles: by ability, and within one as the roles are listed. */
export function turnsFor(box: Box, roles: readonly RoleId[]): Turn[] {
  const turns = roles.flatMap((role): Turn[] => {
    const { ability, nights = 'every' } = traitsOf(box, role);
    const awaits = (inLibrary(role) && definitionOf(role).move) || 'act';
    return ability ? [{ role, ability, nights, awaits }] : [];
  });
  return [ATTACK, ...turns].sort(
    (one, other) => ABILITIES.indexOf(one.ability) - ABILITIES.indexOf(other.ability)
  );
}

export const turnsOf = (setup: Setup): Turn[] => turnsFor(setup, rolesInDeck(setup));

export const fallsOn = ({ nights }: Turn, night: number): boolean =>
  ({ every: true, odd: night % 2 === 1, even: night % 2 === 0, first: night === 1 })[nights];
