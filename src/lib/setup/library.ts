import { whole } from 'virtual:messages';
import { playsFor, type Ending, type Role } from '../engine/cards';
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

export interface Group {
  readonly name: Key;
  readonly members: readonly Role[];
}

/** Groups the wanted roles by side. Those that can win alone come last, as one group. */
export function bySide(
  roles: readonly Role[],
  endings: readonly Ending[],
  isWanted: (role: Role) => boolean
): Group[] {
  const isAlone = (role: Role): boolean =>
    playsFor(role, endings) === role.id &&
    roles.every((other) => other === role || other.side.id !== role.id);
  const groupOf = (role: Role): Key => (isAlone(role) ? 'deck.alone' : role.side.name);
  const found = roles.filter(isWanted).sort((one, other) => +isAlone(one) - +isAlone(other));
  return [...new Set(found.map(groupOf))].map((name) => ({
    name,
    members: found.filter((role) => groupOf(role) === name)
  }));
}
