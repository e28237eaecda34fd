import type { Role } from '../engine/cards';
import { isOwn } from '../engine/capabilities/ownRoles';
import { t } from '../messages/index.svelte';
import type { Key } from '../messages/keys';
import { searchKey } from '../record/names';

/** Matches a role by its name, its other names or its id. The id is English, so English works in every language. */
export const isFoundBy =
  (query: string) =>
  ({ id, name, alias }: Role): boolean =>
    [t(name), alias ? t(alias) : '', isOwn(id) ? '' : id].some((each) =>
      searchKey(each).includes(searchKey(query))
    );

/** Groups the wanted roles by side. Sides that have only one role come last, as one group. */
export function bySide(
  roles: readonly Role[],
  isWanted: (role: Role) => boolean
): { name: Key; members: Role[] }[] {
  const isAlone = (role: Role): boolean =>
    role.id === role.side.id && roles.filter(({ side }) => side.id === role.id).length === 1;
  const groupOf = (role: Role): Key => (isAlone(role) ? 'deck.alone' : role.side.name);
  const found = roles.filter(isWanted).sort((one, other) => +isAlone(one) - +isAlone(other));
  return [...new Set(found.map(groupOf))].map((name) => ({
    name,
    members: found.filter((role) => groupOf(role) === name)
  }));
}
