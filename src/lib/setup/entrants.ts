import { rememberPlayers } from '../club/roster';
import { randomId } from '../platform/chance';
import { nameKey, tidyName } from '../record/names';
import { personNamed, type Roster } from '../club/people/people';
import type { Entrant } from '../tournament/tournament';

/** Who is meant by these names: one of `known`, or else someone on the roster, who is added if need be. */
export async function entrantsNamed(
  names: readonly string[],
  known: readonly Entrant[],
  people: Roster = []
): Promise<Entrant[]> {
  const byName = new Map(known.map((entrant) => [nameKey(entrant.name), entrant]));
  const knownAs = (name: string): Entrant | undefined => byName.get(nameKey(tidyName(name)));
  // The roster sees all of its own people, or it would take one's former name for them a second time.
  const asked = names.filter((name) => !knownAs(name) || personNamed(people, name));
  const remembered = await rememberPlayers(asked);
  return names.map((typed) => {
    const { name = typed, personId = randomId() } = remembered[asked.indexOf(typed)] ?? {};
    return knownAs(typed) ?? { id: personId, name };
  });
}
