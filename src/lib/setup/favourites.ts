import { nameKey, nameProblems, tidyName } from '../record/names';
import { isObject } from '../record/moves';
import { draft, readDraft, type Draft } from './draft.svelte';
import { StoredList } from '../storage/keyValue';

/** A set-up saved under a name. */
export interface Favourite {
  readonly name: string;
  readonly table: Draft;
}

const readFavourites = (value: unknown): Favourite[] =>
  (Array.isArray(value) ? value : []).flatMap((entry: unknown) =>
    isObject(entry) &&
    typeof entry.name === 'string' &&
    !nameProblems([entry.name])[0] &&
    isObject(entry.table)
      ? [{ name: tidyName(entry.name), table: readDraft(entry.table) }]
      : []
  );

export const favourites = new StoredList<Favourite>('favourites', readFavourites);

export const isCalled = (name: string) => (favourite: Favourite) =>
  nameKey(favourite.name) === nameKey(name);

/** Names that are already at the table stay: the favourite's own fill only an empty one. */
export function useFavourite({ table }: Favourite): void {
  const names = draft.names.some(nameKey) ? draft.names : [...table.names];
  Object.assign(draft, structuredClone(table), { names });
}

/** A backup's `settings.favourites`. */
export const exportFavourites = (): Promise<unknown> => favourites.load();

/** Adds a backup's favourites, and gives how many were new. One of the same name is left as it is. */
export async function importFavourites(value: unknown): Promise<number> {
  const others = readFavourites(value);
  if (others.length === 0) return 0;
  const { added } = await favourites.change((ours) => {
    const byName = new Map(ours.map((each) => [nameKey(each.name), each]));
    for (const other of others)
      if (!byName.has(nameKey(other.name))) byName.set(nameKey(other.name), other);
    return [...byName.values()];
  });
  return added;
}
