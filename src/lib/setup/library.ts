// Finding a role among many.
import type { Role } from '../engine/cards';
import { isOwn } from '../engine/capabilities/ownRoles';
import { t } from '../messages/index.svelte';
import type { Key } from '../messages/keys';
import { searchKey } from '../record/names';

/** By its name or another table's. An id is its English name, which is tried in every language. */
export const isFoundBy =
  (query: string) =>
  ({ id, name, alias }: Role): boolean =>
    [t(name), alias ? t(alias) : '', isOwn(id) ? '' : id].some((each) =>
      searchKey(each).includes(searchKey(query))
    );

/** The wanted roles under their sides. The sides that are one role each come last, together. */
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
