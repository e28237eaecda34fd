// Which players have linked a phone. The whole table may know that. The keys are in no game, live or saved.
import type { Seat } from '../../engine/game';
import { seatsOf } from '../../engine/table';
import type { LiveGame } from '../../record/liveGame';
import { nameKey, seatNumberIn } from '../../record/names';

export const ownerWithId = (personId: string): string => `person ${personId}`;

/**
 * Names the owner of a seat's phone, in the same way in every game of an evening. Numbered seats get other
 * numbers when a player comes or goes, so theirs holds only for a table of this size.
 */
export function ownerAt({ record: { players } }: LiveGame, seat: Seat): string {
  const { personId, name = '' } = players[seat - 1] ?? {};
  if (personId) return ownerWithId(personId);
  const number = seatNumberIn(name);
  return number ? `seat ${number} of ${players.length}` : `name ${nameKey(name)}`;
}

/** Tells a game who has one of these keys. There are none where the table does not use phones. */
export const withPhoneOwners = (live: LiveGame, keys: object | undefined): LiveGame =>
  keys || live.phoneOwners ? { ...live, phoneOwners: keys && Object.keys(keys) } : live;

export const hasPhone = (live: LiveGame, seat: Seat): boolean =>
  !!live.phoneOwners?.includes(ownerAt(live, seat));

export const hasEveryoneAPhone = (live: LiveGame): boolean =>
  seatsOf(live.position.setup).every((seat) => hasPhone(live, seat));

/** A card is known by the seat at which it began, as that says nothing of its role. */
const ownersByCard = (live: LiveGame): Map<Seat, string> =>
  new Map(
    seatsOf(live.position.setup).map((seat) => [
      live.progress.firstSeats[seat] ?? seat,
      ownerAt(live, seat)
    ])
  );

/** Those who have lost a card to someone else, or have taken one over, between these two states of a game. */
export function ownersWithAnotherCard(before: LiveGame, after: LiveGame): string[] {
  const now = ownersByCard(after);
  return [...ownersByCard(before)].flatMap(([card, was]) => {
    const owner = now.get(card) ?? was;
    return owner === was ? [] : [was, owner];
  });
}
