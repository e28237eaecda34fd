import { todaysNames } from '../club/spelling';
import { isNamed, nameKey, nameProblems, tidyName } from '../record/names';
import type { Roster } from '../club/people/people';
import { whoIsMeant } from '../club/people/recognition';
import { isObject } from '../record/moves';
import { draft, forGame, MAX_SEATS, readDraft, withRoles, type Draft } from './draft.svelte';
import { withKeptRoles } from './keptVersions';
import { replaceChoices } from './wayBack.svelte';
import type { OwnRole } from '../engine/capabilities/ownRoles';
import { StoredList } from '../storage/keyValue';

/** A set-up saved under a name. */
export interface Favourite {
  readonly name: string;
  readonly table: Draft;
  /** Each seat's person, so that a rename reaches the favourite. An id is '' for someone not on the roster. */
  readonly personIds: readonly string[];
}

function readFavourite(entry: unknown): Favourite[] {
  if (!isObject(entry) || !isObject(entry.table)) return [];
  const { name, personIds } = entry;
  if (typeof name !== 'string' || nameProblems([name])[0]) return [];
  const table = readDraft(entry.table);
  const ids: unknown[] = Array.isArray(personIds) ? personIds.slice(0, table.names.length) : [];
  return [
    {
      name: tidyName(name) || name,
      table,
      personIds: ids.map((id) => (typeof id === 'string' ? id : ''))
    }
  ];
}

export const readFavourites = (value: unknown): Favourite[] =>
  Array.isArray(value) ? value.flatMap(readFavourite) : [];

export const favourites = new StoredList<Favourite>('favourites', readFavourites);

export const isCalled = (name: string) => (favourite: Favourite) =>
  nameKey(favourite.name) === nameKey(name);

export const favouriteOf = (name: string, table: Draft, people: Roster): Favourite => ({
  name: tidyName(name),
  table: { ...table, wanted: undefined, setAside: {} },
  personIds: whoIsMeant(table.names, people).map((person) => person?.id ?? '')
});

export function namesIn({ table, personIds }: Favourite, people: Roster): string[] {
  const seats = table.names.map((name, index) => ({ name, personId: personIds[index] }));
  return todaysNames(seats, people).map((name, at) => (isNamed(table.names[at] ?? '') ? name : ''));
}

/** Applies a favourite. Its names are used only if the table has none yet. */
export function useFavourite(favourite: Favourite, people: Roster, kept: readonly OwnRole[]): void {
  const names = draft.names.some(isNamed) ? draft.names : namesIn(favourite, people);
  const table = withKeptRoles(structuredClone(favourite.table), kept);
  const { setAside } = forGame(draft, table.choicesFor);
  replaceChoices(() => Object.assign(draft, table, { names, wanted: undefined, setAside }));
}

export interface FavouritesImported {
  readonly added: number;
  /** The names of those left out, because a different one here is called the same. */
  readonly clashing: readonly string[];
  readonly unreadable: number;
  /** How many had more names than a table takes. */
  readonly shortened: number;
}

const isTooLong = (entry: unknown): boolean =>
  isObject(entry) &&
  isObject(entry.table) &&
  Array.isArray(entry.table.names) &&
  entry.table.names.length > MAX_SEATS;

/**
 * Adds a backup's favourites, except those whose name is taken. `became` maps the backup's own
 * roles to this device's.
 */
export async function importFavourites(
  value: unknown,
  became: ReadonlyMap<string, OwnRole>
): Promise<FavouritesImported> {
  const others = readFavourites(value).map((each) => ({
    ...each,
    table: withRoles(each.table, (id) => became.get(id))
  }));
  const unreadable = Array.isArray(value) ? value.length - others.length : 0;
  const shortened = Array.isArray(value) ? value.filter(isTooLong).length : 0;
  if (others.length === 0) return { added: 0, clashing: [], unreadable, shortened };
  const { items, added } = await favourites.change((ours) => {
    const names = new Set(ours.map(({ name }) => nameKey(name)));
    const fresh = others.filter(
      ({ name }) => !names.has(nameKey(name)) && names.add(nameKey(name))
    );
    return [...ours, ...fresh];
  });
  const asToday = (table: Draft): string =>
    JSON.stringify(withRoles(table, (id) => became.get(id)));
  const tables = new Map(items.map(({ name, table }) => [nameKey(name), asToday(table)]));
  const clashing = others
    .filter(({ name, table }) => tables.get(nameKey(name)) !== asToday(table))
    .map(({ name }) => name);
  return { added, clashing, unreadable, shortened };
}
