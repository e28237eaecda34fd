import * as v from 'valibot';
import { nameKey, nameProblems, seatNumberIn, tidyName } from '../../record/names';

/** Someone on the roster. Games are never rewritten: a person keeps every id and name that they had. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly formerIds: readonly string[];
  readonly formerNames: readonly string[];
  /** Counts renames and merges, so that an import can tell which copy of a person is newer. */
  readonly changes?: number;
  /** A removed person keeps their entry, or their games would go to someone who once had their name. */
  readonly removed?: true;
}
export type Roster = readonly Person[];

const idSchema = v.pipe(v.string(), v.nonEmpty());
const personSchema = v.object({
  id: idSchema,
  name: v.pipe(
    v.string(),
    v.check((name) => !nameProblems([name])[0]),
    v.transform((name) => tidyName(name) || name)
  ),
  formerIds: v.fallback(v.array(idSchema), []),
  formerNames: v.fallback(v.array(v.string()), []),
  changes: v.fallback(v.optional(v.pipe(v.number(), v.safeInteger())), undefined),
  removed: v.fallback(v.optional(v.literal(true)), undefined)
});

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

/** The people whom set-up suggests for a seat. */
export const regulars = (roster: Roster): Person[] =>
  roster.filter(({ removed, name }) => !removed && !seatNumberIn(name));

export function personNamed(roster: Roster, name: string): Person | undefined {
  const key = nameKey(name);
  return roster.find((person) => nameKey(person.name) === key);
}

export const idsOf = ({ id, formerIds }: Person): string[] => [id, ...formerIds];

export const changesOf = ({ changes = 0 }: Person): number => changes;

/** Adds the other's ids and names to a person's former ones. */
export function absorb(person: Person, other: Person): Person {
  const names = new Set([...person.formerNames, other.name, ...other.formerNames]);
  return {
    ...person,
    formerIds: [...new Set([...idsOf(person), ...idsOf(other)])].slice(1),
    formerNames: [...names].filter((name) => nameKey(name) !== nameKey(person.name))
  };
}

export const renamed = (roster: Roster, id: string, name: string): Roster =>
  roster.map((person) =>
    person.id === id
      ? absorb({ ...person, name: tidyName(name), changes: changesOf(person) + 1 }, person)
      : person
  );

export const withoutPerson = (roster: Roster, id: string): Roster =>
  roster.map((person) => (person.id === id ? { ...person, removed: true } : person));

/** Gives an entry to each of these people who has none. */
export function including(roster: Roster, people: readonly Person[]): Roster {
  const known = new Set(roster.flatMap(idsOf));
  const fresh = people.filter(({ id }) => !known.has(id) && known.add(id));
  return fresh.length > 0 ? [...roster, ...fresh] : roster;
}

/** Adds these people to the roster, and brings back any of them who were removed. */
export function enrolled(roster: Roster, people: readonly Person[]): Roster {
  const ids = new Set(people.map(({ id }) => id));
  return including(roster, people).map(({ removed, ...person }) =>
    removed && !ids.has(person.id) ? { ...person, removed } : person
  );
}

/** Merges two entries that are one person. The entry that is kept takes the other's games. */
export function merged(roster: Roster, goneId: string, keptId: string): Roster {
  const [gone, kept] = [goneId, keptId].map((id) => roster.find((person) => person.id === id));
  if (!gone || !kept || gone === kept) return roster;
  return (gone.removed ? roster : enrolled(roster, [kept]))
    .filter(({ id }) => id !== goneId)
    .map((person) =>
      person.id === keptId
        ? { ...absorb(person, gone), changes: changesOf(person) + changesOf(gone) + 1 }
        : person
    );
}
