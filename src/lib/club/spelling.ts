import { t } from '../messages/index.svelte';
import { isNamed, seatNumberIn, shownName } from '../record/names';
import type { Roster } from './people/people';
import { whoIsMeant, whoSat, type Named, type Seated } from './people/recognition';

export function inOurLanguage(name: string): string {
  const seat = seatNumberIn(name);
  return seat ? t('say.seat', { seat }) : name;
}

/** How a past table's players are spelt today, given who they are. */
export const namesOfSeated = (table: readonly Named[], seated: Seated): string[] =>
  table.map(({ name }, index) => {
    const shown = shownName(seated[index]?.name ?? inOurLanguage(name));
    return isNamed(shown) ? shown : t('say.seat', { seat: index + 1 });
  });

export const todaysNames = (table: readonly Named[], people: Roster): string[] =>
  namesOfSeated(table, whoSat([table], people)[0] ?? []);

export function namesMeant(names: readonly string[], people: Roster): string[] {
  const meant = whoIsMeant(names, people);
  return names.map((name, index) => meant[index]?.name ?? inOurLanguage(name));
}
