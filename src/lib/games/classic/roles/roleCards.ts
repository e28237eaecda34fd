// The roles as the rest of the app sees them, with their names, pictures and rules.
import type { Role } from '../../../engine/cards';
import { word } from '../words';
import type { LibraryRole, RoleId } from './library';
import { ownCards } from './ownRoles';
import { definitionOf, inLibrary, LIBRARY_IDS, type Box } from './roles';
import { houseRuleFor, ruleOf } from './ruleText';
import { SIDES } from './traits';

const IN_A_SENTENCE: Partial<Record<LibraryRole, Role['one']>> = {
  citizen: word('one.citizen'),
  cupid: word('one.cupid'),
  mafia: word('one.mafia'),
  mason: word('one.mason')
};

const LIBRARY_ROLES = LIBRARY_IDS.map((id): Role<RoleId> => {
  const definition = definitionOf(id);
  const { side, emblem, figure, alias, book = ruleOf(definition) } = definition;
  const [name, does, advice] = [word(`role.${id}`), word(`does.${id}`), word(`advice.${id}`)];
  const turnsOn = houseRuleFor(definition);
  const one = IN_A_SENTENCE[id];
  return { id, side: SIDES[side], emblem, figure, name, one, alias, does, advice, book, turnsOn };
});

export const rolesIn = ({ customRoles = [] }: Box): Role<RoleId>[] => [
  ...LIBRARY_ROLES,
  ...ownCards(customRoles)
];

export function roleCalled(box: Box, id: RoleId): Role<RoleId> {
  const role = (inLibrary(id) ? LIBRARY_ROLES : rolesIn(box)).find((each) => each.id === id);
  if (!role) throw new Error(`There is no role ${id}`);
  return role;
}
