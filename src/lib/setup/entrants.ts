import { rememberPlayers } from '../club/roster';
import { randomId } from '../platform/chance';
import { isNamed, nameKey, tidyName } from '../record/names';
import type { Entrant } from '../tournament/tournament';
import { readPasted } from './paste';

/** The names in a pasted list, each once. One line that reads as no list is a name. */
export function namesIn(text: string): string[] {
  const listed = readPasted(text).flatMap(({ name, kept }) => (kept ? name : []));
  const names = listed.length > 0 ? listed : text.split('\n').filter(isNamed);
  return [...new Map(names.map((name) => [nameKey(name), tidyName(name)])).values()];
}

/** Who is meant by these names: one of `known`, or else someone on the roster, who is added if need be. */
export async function entrantsNamed(
  names: readonly string[],
  known: readonly Entrant[]
): Promise<Entrant[]> {
  const byName = new Map(known.map((entrant) => [nameKey(entrant.name), entrant]));
  const isKnown = (name: string): boolean => byName.has(nameKey(tidyName(name)));
  const others = await rememberPlayers(names.filter((name) => !isKnown(name)));
  return [
    ...names.flatMap((name) => byName.get(nameKey(tidyName(name))) ?? []),
    ...others.map(({ name, personId = randomId() }) => ({ id: personId, name }))
  ];
}
