import { whole } from 'virtual:messages';
import type { Role } from '../engine/cards';
import { t } from '../messages/index.svelte';
import type { Catalogue, Key } from '../messages/keys';
import { searchKey } from '../record/names';

/** Every language's words. Tables mix languages, and say "Sheriff" or "Шериф" whatever the screen's is. */
export const allCatalogues = (): Promise<Catalogue[]> =>
  Promise.all(Object.values(whole).map(async (load) => (await load()).default));

/** Matches a role by its name or its other names, in the screen's language or in any of `catalogues`. */
export const isFoundBy =
  (query: string, catalogues: readonly Catalogue[]) =>
  ({ name, alias }: Role): boolean =>
    (alias ? [name, alias] : [name])
      .flatMap((key) => [t(key), ...catalogues.map((words) => words[key])])
      .some((each) => typeof each === 'string' && searchKey(each).includes(searchKey(query)));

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
