import { randomId } from '../platform/chance';
import { within } from '../platform/time';
import { seatNumberIn, tidyName } from '../record/names';
import { enrolled, newPerson, readRoster, type Roster } from './people/people';
import { whoIsMeant, type Named, type Seated } from './people/recognition';
import { StoredList } from '../storage/keyValue';

export const roster = new StoredList('roster', readRoster);

/** A game does not wait longer than this for the roster. */
export const ROSTER_TIMEOUT = 1000;

/** Gives an empty roster if the store is slow or fails, for callers that can go by names alone. */
export const rosterOrEmpty = (): Promise<Roster> =>
  within(ROSTER_TIMEOUT, roster.load()).catch(() => []);

/** Remembers a table's names, and gives each seat's person. If the store fails, history goes by the names. */
export async function rememberPlayers(
  typed: readonly string[],
  newId: () => string = randomId
): Promise<Named[]> {
  const names = typed.map(tidyName);
  let seated: Seated = [];
  function seat(people: Roster): Roster {
    const meant = whoIsMeant(names, people);
    seated = names.map((name, index) =>
      seatNumberIn(name) ? undefined : (meant[index] ?? newPerson(newId(), name))
    );
    return enrolled(
      people,
      seated.filter((person) => !!person)
    );
  }
  if (!names.every(seatNumberIn))
    await roster.change(seat, ROSTER_TIMEOUT).catch(() => (seated = []));
  return names.map((name, index) => {
    const person = seated[index];
    return person ? { name: person.name, personId: person.id } : { name };
  });
}
