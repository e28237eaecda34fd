// Who the players of a tournament's games are.
import { nameKey } from '../record/names';
import { idsOf, type Roster } from '../club/people/people';
import type { Named } from '../club/people/recognition';
import type { Entrant } from './tournament';

/** The key of someone who has no `personId`. */
export const keyByName = (name: string): string => `name:${nameKey(name)}`;

export interface People {
  /** For each table, a key for each seat. */
  readonly keys: readonly (readonly string[])[];
  /** Each person's latest name, by key. */
  readonly names: Map<string, string>;
}

/**
 * Tells people apart by `personId`. A seat with no id is whoever last had its name, unless they are
 * at the same table.
 */
export function peopleAt(tables: readonly (readonly Named[])[]): People {
  const holders = new Map<string, string>();
  const spelt = new Map<string, string>();
  for (const { name, personId } of tables.flat()) {
    const key = spelt.get(name) ?? nameKey(name);
    spelt.set(name, key);
    if (personId) holders.set(key, personId);
  }
  const names = new Map<string, string>();
  const keys = tables.map((table) => {
    const taken = new Set(table.map(({ personId }) => personId));
    return table.map(({ name, personId }) => {
      const holder = holders.get(spelt.get(name) ?? '');
      const key = personId ?? (holder && !taken.has(holder) ? holder : `name:${spelt.get(name)}`);
      taken.add(key);
      names.set(key, name);
      return key;
    });
  });
  return { keys, names };
}

/** The entrants, as this device's roster spells them today. */
export function spelledToday(entrants: readonly Entrant[], roster: Roster): Entrant[] {
  const names = new Map(roster.flatMap((person) => idsOf(person).map((id) => [id, person.name])));
  return entrants.map((entrant) => ({ ...entrant, name: names.get(entrant.id) ?? entrant.name }));
}

/**
 * Gives a table's seats the ids of their entrants. Another judge's device has its own ids, so an
 * unknown id is matched through the roster, or else by name.
 */
export function recognising(
  entrants: readonly Entrant[],
  roster: Roster
): <Seat extends Named>(table: readonly Seat[]) => Seat[] {
  const byId = new Map([
    ...entrants.map(({ id }) => [id, id] as const),
    ...entrants.flatMap(({ id, formerIds = [] }) => formerIds.map((old) => [old, id] as const))
  ]);
  for (const ids of roster.map(idsOf)) {
    const entered = ids.find((id) => byId.has(id));
    for (const id of ids) if (entered && !byId.has(id)) byId.set(id, byId.get(entered) ?? entered);
  }
  const spellings = [...entrants, ...spelledToday(entrants, roster)];
  const byName = new Map(spellings.map(({ id, name }) => [nameKey(name), id]));
  return (table) => {
    const taken = new Set(table.map(({ personId }) => personId));
    return table.map((seat) => {
      const personId = byId.get(seat.personId ?? '') ?? byName.get(nameKey(seat.name));
      if (!personId || taken.has(personId)) return seat;
      taken.add(personId);
      return { ...seat, personId };
    });
  };
}
