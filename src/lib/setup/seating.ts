import { shuffled, type Draw } from '../engine/chance';
import { isNamed, nameKey, seatNumberIn } from '../record/names';
import { rulesOf } from '../machines/ruleSets';
import { draft } from './draft.svelte';

/** A numbered seat is free for a name. */
export const isTaken = (name: string): boolean => isNamed(name) && !seatNumberIn(name);

/** Playing tonight is having a seat at the table being set up. 0 is no seat. */
export const seatOfPlayer = (name: string): number =>
  draft.names.map(nameKey).indexOf(nameKey(name)) + 1;

/** Takes the first free seat from `from` on, or else a new one. */
export function seatAnother(name: string, from = 0): void {
  const free = draft.names.findIndex((each, index) => index >= from && !isTaken(each));
  draft.names[free < 0 ? draft.names.length : free] = name;
}

export function seatPlayer(name: string): void {
  if (!seatOfPlayer(name)) seatAnother(name);
}

/** The others close the gap, and keep their order round the table. */
export function unseatPlayer(name: string): void {
  if (!seatOfPlayer(name)) return;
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
  const named = draft.names.filter(isNamed);
  if (named.length >= rulesOf(draft).minPlayers) draft.names = named;
}

/** A game for one size of table gets that many seats, as far as empty ones allow. No name is dropped. */
export function fitSeats(): void {
  const { minPlayers, maxPlayers } = rulesOf(draft);
  if (minPlayers !== maxPlayers) return;
  while (draft.names.length < minPlayers) draft.names.push('');
  while (draft.names.length > maxPlayers && !draft.names.every(isTaken))
    draft.names.splice(
      draft.names.findLastIndex((name) => !isTaken(name)),
      1
    );
}

export function drawSeats(draw: Draw): void {
  draft.names = shuffled(draft.names, draw);
}
