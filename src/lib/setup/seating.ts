import { shuffled, type Draw } from '../engine/chance';
import { windowStorage } from '../platform/webStorage';
import { isNamed, nameKey, seatNumberIn } from '../record/names';
import { draft, readDraft } from './draft.svelte';

/** A seat with a default name, such as "Player 3", still counts as free. */
export const isTaken = (name: string): boolean => isNamed(name) && !seatNumberIn(name);

/** A player's seat in the draft, or 0 if they have none. */
export const seatOfPlayer = (name: string): number =>
  draft.names.map(nameKey).indexOf(nameKey(name)) + 1;

/** Whether the user has set the number of seats. Until then, unnamed seats are only a suggestion. */
let counted = false;

/** Puts a name in the first free seat, or in a new one. The first name clears any suggested seats. */
export function seatAnother(name: string): void {
  if (!counted && !draft.names.some(isTaken)) draft.names = [];
  const free = draft.names.findIndex((each) => !isTaken(each));
  draft.names[free < 0 ? draft.names.length : free] = name;
}

/** Names that a lower count has pushed out. They wait through a reload or a visit to another page. */
const SPARE = 'spareNames';

export const forgetSpareNames = (): void => windowStorage.set(SPARE, null);

/** Sets the number of seats, removing free ones first. A removed name comes back when a seat is added. */
export function countSeats(count: number): void {
  counted = true;
  const { names } = readDraft({ names: windowStorage.get(SPARE) ?? [] });
  const spare = names.filter((name) => !seatOfPlayer(name));
  while (draft.names.length < count) draft.names.push(spare.pop() ?? '');
  while (draft.names.length > count) {
    const free = draft.names.findLastIndex((name) => !isTaken(name));
    spare.push(...draft.names.splice(free, 1).filter(isTaken));
  }
  windowStorage.set(SPARE, spare);
}

export function clearNames(): void {
  counted = false;
  forgetSpareNames();
  draft.names = draft.names.map(() => '');
}

export function insertSeat(index: number): void {
  draft.names.splice(index, 0, '');
}

/** Removes a seat, but always leaves at least one. */
export function removeSeat(index: number): void {
  draft.names.splice(index, 1);
  if (draft.names.length === 0) draft.names.push('');
}

/** Moves one item to index `to`. */
export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  const all = [...items];
  all.splice(to, 0, ...all.splice(from, 1));
  return all;
}

export function moveSeat(from: number, to: number): void {
  draft.names = moved(draft.names, from, to);
}

export function swapSeats(one: number, other: number): void {
  const { names } = draft;
  [names[one], names[other]] = [names[other] ?? '', names[one] ?? ''];
}

export function seatPlayer(name: string): void {
  if (!seatOfPlayer(name)) seatAnother(name);
}

export function unseatPlayer(name: string): void {
  while (isNamed(name) && seatOfPlayer(name)) removeSeat(seatOfPlayer(name) - 1);
}

/** After a rename or a merge, the seat is kept under the new name, unless that has one already. */
export function reseatPlayer(name: string, now: string): void {
  const [seat, other] = [seatOfPlayer(name), seatOfPlayer(now)];
  if (seat && other && other !== seat) unseatPlayer(name);
  else if (seat) draft.names[seat - 1] = now;
}

/** Once anyone is named, the seats that nobody took can go. */
export function dropEmptySeats(): void {
  if (draft.names.some(isTaken)) draft.names = draft.names.filter(isTaken);
}

export function drawSeats(draw: Draw): void {
  draft.names = shuffled(draft.names, draw);
}
