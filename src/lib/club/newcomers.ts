// The people whom the last deal added to the roster. They are removed if that deal is taken back.
import * as v from 'valibot';
import { within } from '../platform/time';
import { deviceStorage } from '../platform/webStorage';
import { ownerWithId } from '../flow/phones/owners';
import { storedPhones } from '../storage/phones';
import { store } from '../storage/store';
import { ROSTER_TIMEOUT, roster } from './roster';
import { allTournaments } from './tournaments';

const schema = v.object({ game: v.string(), ids: v.array(v.string()) });

export const noteNewcomers = (game: string, ids: readonly string[]): void =>
  deviceStorage.set('newcomers', { game, ids });

export function newcomersOf(game: string | undefined): string[] {
  const noted = deviceStorage.get('newcomers');
  return v.is(schema, noted) && noted.game === game ? noted.ids : [];
}

async function playingElsewhere(game: string): Promise<Set<string | undefined>> {
  const [games, { tournaments }] = await Promise.all([
    store.read(['summaries'], (transaction) => transaction.objectStore('summaries').getAll()),
    allTournaments()
  ]);
  return new Set([
    ...games.flatMap(({ id, players }) => (id === game ? [] : players.map((one) => one.personId))),
    ...tournaments.flatMap(({ players }) => players.map(({ id }) => id))
  ]);
}

/** Removes a deal's newcomers from the roster, except any who were merged or have a seat elsewhere. */
export async function forgetNewcomers(game: string): Promise<void> {
  const newcomers = newcomersOf(game);
  if (newcomers.length === 0) return;
  // A phone is linked to a person, who must be the same one after the new deal.
  const hasPhone = (id: string): boolean => !!storedPhones()?.keys[ownerWithId(id)];
  const needed = await within(ROSTER_TIMEOUT, playingElsewhere(game));
  await roster.change(
    (people) =>
      people.filter(
        ({ id, formerIds }) =>
          !newcomers.includes(id) || needed.has(id) || hasPhone(id) || formerIds.length > 0
      ),
    ROSTER_TIMEOUT
  );
}
