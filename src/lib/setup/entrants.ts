import { rememberPlayers } from '../club/roster';
import { randomId } from '../platform/chance';
import { nameKey, tidyName } from '../record/names';
import { personNamed, type Roster } from '../club/people/people';
import type { Entrant } from '../tournament/tournament';

/** Finds each name among the `known` entrants, or else on the roster, where new names are added. */
export async function entrantsNamed(
  names: readonly string[],
  known: readonly Entrant[],
  people: Roster = []
): Promise<Entrant[]> {
  const byName = new Map(known.map((entrant) => [nameKey(entrant.name), entrant]));
  const knownAs = (name: string): Entrant | undefined => byName.get(nameKey(tidyName(name)));
  // Known entrants on the roster are passed too, or a former name of theirs could seat them twice.
  const asked = names.filter((name) => !knownAs(name) || personNamed(people, name));
  const remembered = await rememberPlayers(asked);
  return names.map((typed) => {
    const { name = typed, personId = randomId() } = remembered[asked.indexOf(typed)] ?? {};
    return knownAs(typed) ?? { id: personId, name };
  });
}
