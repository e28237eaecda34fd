import type { Secret } from '$lib/engine/cards';
import type { Seat } from '$lib/engine/game';
import { nameAt, namesOf } from '$lib/messages/text/words';
import { charactersOf } from '$lib/record/names';
import type { SeatView } from '$lib/views/table';

/** How many letters of names fit. With more the card would grow, which a neighbour could see. */
const ROOM = 150;

/** Names these seats on a card that holds all of `secrets`, in short if the card would be too full. */
export function namesOnCard(
  table: readonly SeatView[],
  seats: readonly Seat[],
  secrets: readonly Secret[]
): string {
  const everyone = secrets.flatMap((secret) => secret.seats);
  if (namesOf(table, everyone).length <= ROOM) return namesOf(table, seats);
  const most = Math.max(3, Math.floor(ROOM / everyone.length) - 5);
  const shortened = (seat: Seat): string => {
    const letters = charactersOf(nameAt(table, seat));
    const start = letters.slice(0, most).join('').trim();
    return `${seat}\u00a0${start}${letters.length > most ? '…' : ''}`;
  };
  return seats.map(shortened).join(', ');
}
