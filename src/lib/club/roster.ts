import { t } from '../messages/index.svelte';
import { randomId } from '../platform/chance';
import { joined, newPerson, personNamed, readRoster, type Roster } from '../record/people';
import { StoredList } from '../storage/keyValue';

export const roster = new StoredList('roster', readRoster);

/** A deal does not wait longer than this for the roster. */
const PATIENCE = 1000;

export const withNames = (people: Roster, names: readonly string[]): Roster =>
  names.reduce(
    (all, name) => (personNamed(all, name) ? all : [...all, newPerson(randomId(), name)]),
    people
  );

/** "Player 3" is whoever sits there, and nobody to remember. */
export const isNumberedSeat = (name: string): boolean =>
  name === t('say.seat', { seat: /\d+/.exec(name)?.[0] ?? '' });

/** Remembers a table's names, and gives each seat's person. If the store fails, history goes by the names. */
export async function rememberPlayers(names: readonly string[]): Promise<(string | undefined)[]> {
  const named = names.filter((name) => !isNumberedSeat(name));
  if (named.length === 0) return [];
  try {
    const { items } = await roster.change((people) => withNames(people, named), PATIENCE);
    return names.map((name) => personNamed(items, name)?.id);
  } catch {
    return [];
  }
}

/** A backup's `roster`. */
export const exportRoster = (): Promise<unknown> => roster.load();

/** Adds a backup's people, and gives how many were new. Nobody is doubled or renamed. */
export async function importRoster(value: unknown): Promise<number> {
  const others = readRoster(value);
  return others.length === 0 ? 0 : (await roster.change((ours) => joined(ours, others))).added;
}
