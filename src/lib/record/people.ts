import * as v from 'valibot';
import { nameKey, nameProblems, tidyName } from './names';
import type { Player } from './record';

/** Someone on the roster. Games are never rewritten: a person keeps every id and name that they had. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly formerIds: readonly string[];
  readonly formerNames: readonly string[];
}
export type Roster = readonly Person[];

const idSchema = v.pipe(v.string(), v.nonEmpty());
const personSchema = v.object({
  id: idSchema,
  name: v.pipe(
    v.string(),
    v.check((name) => !nameProblems([name])[0]),
    v.transform(tidyName)
  ),
  formerIds: v.fallback(v.array(idSchema), []),
  formerNames: v.fallback(v.array(v.string()), [])
});

/** The good entries of a stored or imported roster. */
export const readRoster = (value: unknown): Roster =>
  (Array.isArray(value) ? value : []).flatMap((entry) => {
    const read = v.safeParse(personSchema, entry);
    return read.success ? [read.output] : [];
  });

export const newPerson = (id: string, name: string): Person => ({
  id,
  name: tidyName(name),
  formerIds: [],
  formerNames: []
});

export function personNamed(roster: Roster, name: string): Person | undefined {
  const key = nameKey(name);
  return roster.find((person) => nameKey(person.name) === key);
}

const idsOf = ({ id, formerIds }: Person): string[] => [id, ...formerIds];

function absorb(person: Person, other: Person): Person {
  const names = new Set([...person.formerNames, other.name, ...other.formerNames]);
  return {
    ...person,
    formerIds: [...new Set([...idsOf(person), ...idsOf(other)])].slice(1),
    formerNames: [...names].filter((name) => nameKey(name) !== nameKey(person.name))
  };
}

export const renamed = (roster: Roster, id: string, name: string): Roster =>
  roster.map((person) => (person.id === id ? absorb(newPerson(id, name), person) : person));

/** Two entries were one person all along. The one that is kept takes the other's games. */
export function merged(roster: Roster, goneId: string, keptId: string): Roster {
  const gone = roster.find(({ id }) => id === goneId);
  if (!gone || goneId === keptId || !roster.some(({ id }) => id === keptId)) return roster;
  return roster
    .filter((person) => person !== gone)
    .map((person) => (person.id === keptId ? absorb(person, gone) : person));
}

/** Adds another device's roster. Whoever is known by id or by name keeps their name here. */
export function joined(roster: Roster, others: Roster): Roster {
  const people = [...roster];
  const byId = new Map(people.flatMap((each, at) => idsOf(each).map((id) => [id, at] as const)));
  const byName = new Map(people.map(({ name }, at) => [nameKey(name), at]));
  for (const other of others) {
    const at = byId.get(other.id) ?? byName.get(nameKey(other.name)) ?? people.length;
    const formerIds = [...new Set(other.formerIds)].filter(
      (id) => id !== other.id && !byId.has(id)
    );
    const unclaimed = { ...other, formerIds };
    const known = people[at];
    const person = (people[at] = known ? absorb(known, unclaimed) : unclaimed);
    for (const id of idsOf(person)) byId.set(id, at);
    byName.set(nameKey(person.name), at);
  }
  return people;
}

/**
 * Tells who a game's player is: by id, else by name, as an imported game may have no id that we
 * know. A stranger becomes a person under the name that they are first met with.
 */
export function recogniser(roster: Roster): (player: Player) => Person {
  const byId = new Map(roster.flatMap((person) => idsOf(person).map((id) => [id, person])));
  // A former name wins: whoever took it up later has an id in every game.
  const byName = new Map([
    ...roster.map((person) => [nameKey(person.name), person] as const),
    ...roster.flatMap((person) => person.formerNames.map((old) => [nameKey(old), person] as const))
  ]);
  // Folding a name is slow, and a club's thousand games spell the same few.
  const bySpelling = new Map<string, Person>();

  function named(name: string): Person {
    const key = nameKey(name);
    const person = byName.get(key) ?? newPerson(`name:${key}`, name);
    byName.set(key, person);
    bySpelling.set(name, person);
    return person;
  }

  return ({ name, personId }) => {
    const person = (personId && byId.get(personId)) || bySpelling.get(name) || named(name);
    if (personId) byId.set(personId, person);
    return person;
  };
}
