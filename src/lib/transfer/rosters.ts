// Joins a backup's roster to this device's. Two entries can be merged later but never parted, so
// where it is not sure that two are one person, they stay two.
import { freeName } from './freeName';
import { nameKey } from '../record/names';
import {
  absorb,
  changesOf,
  idsOf,
  regulars,
  type Person,
  type Roster
} from '../club/people/people';

export type NameChange = readonly [from: string, to: string];

export interface Joined {
  readonly roster: Roster;
  readonly added: number;
  readonly renamed: readonly NameChange[];
  readonly merged: readonly NameChange[];
  /** People whom the file calls by a name that this device has never had for them. */
  readonly keptNames: readonly string[];
  /** Those who were given a number, because somebody else has their name. */
  readonly numbered: readonly string[];
  /** Those whom the file has merged with someone that they have played against here. */
  readonly keptApart: readonly string[];
}

const hasBeenCalled = ({ name, formerNames }: Person, wanted: string): boolean =>
  [name, ...formerNames].some((each) => nameKey(each) === nameKey(wanted));

/** A rename keeps the old name, so no clock is needed. The count settles a name that was changed back. */
const hasLaterName = (theirs: Person, ours: Person): boolean =>
  hasBeenCalled(theirs, ours.name) &&
  (!hasBeenCalled(ours, theirs.name) || changesOf(theirs) > changesOf(ours));

const byEveryId = (roster: Roster): Map<string, Person> =>
  new Map(roster.flatMap((person) => idsOf(person).map((id) => [id, person] as const)));

/**
 * Two devices give one person two ids, so those who share no id are matched by name. A name that
 * another of them has had before could mean either, and matches nobody.
 */
function unmatchedByName(ours: Roster, theirs: Roster): Map<string, Person> {
  const without = (roster: Roster, known: ReadonlyMap<string, Person>): Roster =>
    roster.filter((person) => !idsOf(person).some((id) => known.has(id)));
  const onlyOurs = without(ours, byEveryId(theirs));
  const unsure = new Set(
    [...onlyOurs, ...without(theirs, byEveryId(ours))].flatMap(({ formerNames }) =>
      formerNames.map(nameKey)
    )
  );
  const named = onlyOurs.map((person) => [nameKey(person.name), person] as const);
  return new Map(named.filter(([key]) => !unsure.has(key)));
}

/** Whoever has a name on this device keeps it, and a newcomer to that name gets a number. */
function withDistinctNames(people: Roster, before: Roster): Person[] {
  const had = new Map(before.map(({ id, name }) => [id, name]));
  const keepsName = ({ id, name }: Person): boolean => had.get(id) === name;
  const taken = new Set(people.filter(keepsName).map(({ name }) => nameKey(name)));
  return people.map((person) => {
    if (keepsName(person)) return person;
    const name = freeName(person.name, taken);
    taken.add(nameKey(name));
    return { ...person, name };
  });
}

/** The file's later renames and merges arrive, and none of this device's is undone. */
export function joined(
  ours: Roster,
  theirs: Roster,
  satTogether: (ids: string[]) => boolean
): Joined {
  const people = new Map(ours.map((person) => [person.id, person]));
  const [ownerOf, theirOwnerOf] = [byEveryId(ours), byEveryId(theirs)];
  const namesakes = unmatchedByName(ours, theirs);
  const gone: Person[] = [];
  const [keptNames, keptApart]: [string[], string[]] = [[], []];

  function takeNamesake({ name }: Person): Person | undefined {
    const namesake = namesakes.get(nameKey(name));
    namesakes.delete(nameKey(name));
    return namesake;
  }

  for (const other of theirs) {
    const [known = takeNamesake(other), ...twins] = new Set(
      idsOf(other).flatMap((id) => ownerOf.get(id) ?? [])
    );
    const unowned = [...new Set(idsOf(other))].filter((id) => !ownerOf.has(id));
    let person: Person = known ?? { ...other, formerIds: [] };
    // If this device has merged two of the file's entries, only the one that stayed gives the name.
    const givesName = (theirOwnerOf.get(person.id) ?? other) === other;
    const name = givesName && hasLaterName(other, person) ? other.name : person.name;
    if (givesName && name !== other.name && !hasBeenCalled(person, other.name))
      keptNames.push(name);

    let { formerNames } = other;
    for (const twin of twins) {
      if (satTogether([person.id, twin.id])) {
        keptApart.push(twin.name);
        formerNames = formerNames.filter((each) => !hasBeenCalled(twin, each));
      } else {
        person = { ...absorb(person, twin), removed: person.removed && twin.removed };
        people.delete(twin.id);
        gone.push(twin);
      }
    }
    person = absorb(
      { ...person, name, changes: Math.max(changesOf(person), changesOf(other)) || undefined },
      { ...person, formerIds: unowned, formerNames }
    );
    people.set(person.id, person);
    for (const id of idsOf(person)) ownerOf.set(id, person);
  }

  const roster = withDistinctNames([...people.values()], ours);
  const [before, after] = [byEveryId(ours), byEveryId(roster)];
  const change = ({ id, name }: Person): NameChange => [name, after.get(id)?.name ?? name];
  return {
    roster,
    added: regulars(roster).filter(({ id }) => !before.has(id)).length,
    renamed: ours
      .filter(({ id }) => people.has(id))
      .map(change)
      .filter(([from, to]) => from !== to),
    merged: gone.filter(({ id }) => before.has(id)).map(change),
    keptNames,
    numbered: roster.flatMap(({ id, name }) => (people.get(id)?.name === name ? [] : name)),
    keptApart
  };
}
