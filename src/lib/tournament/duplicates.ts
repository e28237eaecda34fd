// One person may be entered twice, under two spellings. Once the roster has merged the two, so does the tournament.
import { idsOf, type Person, type Roster } from '../club/people/people';
import { nameKey } from '../record/names';
import {
  revised,
  seatedIn,
  withStandIns,
  type Entrant,
  type Pair,
  type Stage,
  type Tournament
} from './tournament';

/** A person's entries, with the one that is kept first. Those from another device have ids that the roster lacks, and go by name. */
function entriesOf(person: Person, entrants: readonly Entrant[], known: Set<string>): Entrant[] {
  const byId = idsOf(person).flatMap((id) => entrants.find((entrant) => entrant.id === id) ?? []);
  const byName = [person.name, ...person.formerNames].flatMap((name) => {
    const namesakes = entrants.filter((entrant) => nameKey(entrant.name) === nameKey(name));
    return namesakes.length === 1 ? namesakes.filter(({ id }) => !known.has(id)) : [];
  });
  return [...new Set([...byId, ...byName])];
}

function absorbing(tournament: Tournament, kept: string, gone: Entrant): Tournament {
  const renamed = (id: string): string => (id === gone.id ? kept : id);
  function mergedIn(stage: Stage): Stage {
    // A table that has both keeps both, as it needs all its seats. The round's check names them.
    const schedule = stage.schedule.map((fixture) =>
      fixture.seats.includes(kept) ? fixture : { ...fixture, seats: fixture.seats.map(renamed) }
    );
    const { standIns = [] } = stage;
    const entered = [...seatedIn(stage.schedule)]
      .filter((id) => !standIns.includes(id))
      .map(renamed);
    return withStandIns(
      { ...stage, schedule },
      standIns.map(renamed).filter((id) => !entered.includes(id))
    );
  }
  const stages = tournament.stages.map(mergedIn);
  const isStillSeated = stages.some(({ schedule }) => seatedIn(schedule).has(gone.id));
  const players = tournament.players.flatMap((entrant) => {
    if (entrant.id === gone.id) return isStillSeated ? entrant : [];
    if (entrant.id !== kept || entrant.formerIds?.includes(gone.id)) return entrant;
    const formerIds = [...(entrant.formerIds ?? []), gone.id, ...(gone.formerIds ?? [])];
    return { ...entrant, formerIds, out: (entrant.out && gone.out) || undefined };
  });
  const apart = tournament.apart
    .map(([one, other]): Pair => [renamed(one), renamed(other)])
    .filter(([one, other]) => one !== other);
  return { ...tournament, players, apart, stages };
}

/** The tournament with one entry for each person. If that changes it, it is a later version. */
export function withoutDuplicates(tournament: Tournament, roster: Roster): Tournament {
  const known = new Set(roster.flatMap(idsOf));
  let now = tournament;
  for (const person of roster.filter(({ formerIds }) => formerIds.length > 0)) {
    const [kept, ...others] = entriesOf(person, now.players, known);
    for (const gone of others) if (kept) now = absorbing(now, kept.id, gone);
  }
  return now === tournament ? tournament : revised(tournament, () => now);
}
