import { nameKey } from '../record/names';
import { rulesOf } from '../machines/ruleSets';
import { draft } from './draft.svelte';
import { isNumberedSeat } from '../club/roster';

/** Playing tonight is having a seat at the table being set up. 0 is no seat. */
export const seatOfPlayer = (name: string): number =>
  draft.names.map(nameKey).indexOf(nameKey(name)) + 1;

export function seatPlayer(name: string): void {
  if (seatOfPlayer(name)) return;
  const free = draft.names.findIndex((each) => !nameKey(each) || isNumberedSeat(each));
  draft.names[free < 0 ? draft.names.length : free] = name;
}

/** The others close the gap, and keep their order round the table. */
export function unseatPlayer(name: string): void {
  draft.names = draft.names.filter((each) => nameKey(each) !== nameKey(name));
  if (draft.names.length < rulesOf(draft).minPlayers) draft.names.push('');
}

/** After a rename or a merge, the seat is kept under the new name, unless that has one already. */
export function reseatPlayer(name: string, now: string): void {
  const [seat, other] = [seatOfPlayer(name), seatOfPlayer(now)];
  if (seat && other && other !== seat) unseatPlayer(name);
  else if (seat) draft.names[seat - 1] = now;
}

/** Once enough are switched on, the seats that nobody took are not wanted. */
export function dropEmptySeats(): void {
  const named = draft.names.filter(nameKey);
  if (named.length >= rulesOf(draft).minPlayers) draft.names = named;
}
