import { Hidden } from '../machines/shared/hidden';
import { randomId } from '../platform/chance';
import { gameOnTable, isOnTable, tellTable } from '../play/session';
import { isNamed, nameProblems, seatNumberIn, shownName } from '../record/names';
import {
  enrolled,
  including,
  merged,
  newPerson,
  renamed,
  type Person,
  type Roster
} from './people/people';
import type { Named } from './people/recognition';
import { ROSTER_TIMEOUT, roster, rosterOrEmpty } from './roster';
import { todaysNames } from './spelling';

const giveSeat = (seat: number, player: Named): Promise<void> =>
  tellTable({ type: 'renameSeat', seat, player: new Hidden(player) });

/** The game goes on whether or not the roster can be written. */
const tryChange = (change: (people: Roster) => Roster): Promise<unknown> =>
  roster.change(change, ROSTER_TIMEOUT).catch(() => null);

/** Corrects a person's name in all their games. `twin` is a roster entry that already has that name. */
export async function respell(
  seat: number,
  person: Person,
  name: string,
  twin?: Person
): Promise<void> {
  await giveSeat(seat, { name: twin?.name ?? name, personId: (twin ?? person).id });
  await tryChange((people) => {
    const all = including(people, [person]);
    return twin ? merged(all, person.id, twin.id) : renamed(all, person.id, name);
  });
}

/** Gives the seat, and the credit for the game, to someone else. `known` is their roster entry. */
export async function substitute(seat: number, name: string, known?: Person): Promise<void> {
  if (seatNumberIn(name)) return giveSeat(seat, { name, personId: undefined });
  const person = known ?? newPerson(randomId(), name);
  await giveSeat(seat, { name: person.name, personId: person.id });
  await tryChange((people) => enrolled(people, [person]));
}

/** Brings the names of the game on the table up to date with the roster and the language. */
export async function respellTable(): Promise<void> {
  const people = await rosterOrEmpty();
  const record = gameOnTable()?.record;
  if (!record) return;
  let names = record.players.map(({ name }) => name);
  for (const [index, name] of todaysNames(record.players, people).entries()) {
    const stored = names[index] ?? '';
    // A name that only needs tidying for display is left as it is stored.
    if (name === shownName(stored) || !isNamed(stored)) continue;
    const next = names.map((each, at) => (at === index ? name : each));
    // Each change is saved, and a save with one name twice would not open.
    const clashes = nameProblems(next).some((problem) => problem?.kind === 'repeated');
    if (clashes || !isOnTable(record.id)) continue;
    names = next;
    await giveSeat(index + 1, { name });
  }
}
