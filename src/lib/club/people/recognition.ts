// Matches a table's names to people. Nobody has two seats, and "Player 3" matches nobody.
import { nameKey, seatNumberIn, shownName } from '../../record/names';
import { idsOf, newPerson, type Person, type Roster } from './people';

/** A seat as a record or a favourite keeps it. */
export interface Named {
  readonly name: string;
  readonly personId?: string;
}

export type Seated = (Person | undefined)[];

function byNames(roster: Roster): Record<'current' | 'former', Map<string, Person>> {
  return {
    current: new Map(roster.map((person) => [nameKey(person.name), person])),
    former: new Map(
      roster.flatMap((person) => person.formerNames.map((old) => [nameKey(old), person]))
    )
  };
}

/** Caches `nameKey`, which is slow, because a thousand games repeat the same few names. */
function rememberingKeys(): (name: string) => string {
  const keys = new Map<string, string>();
  return (name) => {
    const key = keys.get(name) ?? nameKey(name);
    keys.set(name, key);
    return key;
  };
}

/**
 * Tells who sat at each of these past tables: by id, else by name, as an imported game may have no
 * id that we know. A stranger becomes a person under the name that they are first met with.
 */
export function whoSat(tables: readonly (readonly Named[])[], roster: Roster): Seated[] {
  const byId = new Map(roster.flatMap((person) => idsOf(person).map((id) => [id, person])));
  const { current, former } = byNames(roster);
  const keyOf = rememberingKeys();

  const known = ({ personId }: Named): Person | undefined =>
    personId ? byId.get(personId) : undefined;
  // A former name wins: whoever took it up later has an id in every game.
  const namesake = ({ name }: Named): Person | undefined =>
    former.get(keyOf(name)) ?? current.get(keyOf(name));

  const idByName = ({ name }: Named): string => `name:${keyOf(name)}`;

  function stranger(id: string, name: string): Person {
    const person = byId.get(id) ?? { ...newPerson(id, ''), name: shownName(name) };
    byId.set(id, person);
    return person;
  }

  function personAt(player: Named): Person | undefined {
    const { name, personId } = player;
    let person = known(player);
    if (!person && !seatNumberIn(name)) {
      person = namesake(player) ?? stranger(idByName(player), name);
      if (personId) byId.set(personId, person);
    }
    return person && !seatNumberIn(person.name) ? person : undefined;
  }

  /** When two seats match one person, a match by id beats a match by today's name. */
  const claim = (player: Named, person: Person): number =>
    Number(idsOf(person).includes(player.personId ?? '')) * 2 +
    Number(keyOf(player.name) === keyOf(person.name));

  function keptApart(table: readonly Named[], seated: Seated): Seated {
    const taken = new Set(seated);
    return table.map((player, index) => {
      const person = seated[index];
      if (!person) return undefined;
      const claims = table.map((each, at) => (seated[at] === person ? claim(each, person) : -1));
      if (claims.indexOf(Math.max(...claims)) === index) return person;
      // These two seats' entries were merged, so the game counts once and the old name is not listed.
      const isEntry =
        idsOf(person).includes(player.personId ?? '') ||
        person.formerIds.includes(idByName(player));
      if (isEntry && person.formerIds.length > 0) return undefined;
      const other = current.get(keyOf(player.name));
      return other && !taken.has(other)
        ? other
        : stranger(`other:${keyOf(player.name)}`, player.name);
    });
  }

  // An unknown id that has sat beside its namesake is somebody else, in every game.
  for (const table of tables)
    for (const player of table) {
      const person = player.personId && !known(player) && namesake(player);
      if (player.personId && person && table.some((other) => known(other) === person))
        stranger(player.personId, player.name);
    }

  return tables.map((table) => {
    const seated = table.map(personAt);
    return new Set(seated).size === seated.length ? seated : keptApart(table, seated);
  });
}

/**
 * Tells who is meant by the names typed for a new table: whoever has the name today, else whoever
 * had it and is not there already. Anyone else is new.
 */
export function whoIsMeant(names: readonly string[], roster: Roster): Seated {
  const { current, former } = byNames(roster);
  const seated = names.map((name) => current.get(nameKey(name)));
  for (const [index, name] of names.entries()) {
    const person = former.get(nameKey(name));
    if (!seated.includes(person)) seated[index] ??= person;
  }
  return seated.map((person, index) => (seatNumberIn(names[index] ?? '') ? undefined : person));
}
