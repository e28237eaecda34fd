import { shuffled, type Draw } from '../engine/chance';
import { windowStorage } from '../platform/webStorage';
import { isNamed, nameKey, seatNumberIn } from '../record/names';
import { draft, readDraft } from './draft.svelte';

/** A numbered seat is free for a name. */
export const isTaken = (name: string): boolean => isNamed(name) && !seatNumberIn(name);

/** Playing tonight is having a seat at the table being set up. 0 is no seat. */
export const seatOfPlayer = (name: string): number =>
  draft.names.map(nameKey).indexOf(nameKey(name)) + 1;

/** Whether the table has asked for this many seats. Until it has, seats with no name are only a suggestion. */
let counted = false;

/** Takes the first free seat, or else a new one. The first name at a suggested table has it alone. */
export function seatAnother(name: string): void {
  if (!counted && !draft.names.some(isTaken)) draft.names = [];
  const free = draft.names.findIndex((each) => !isTaken(each));
  draft.names[free < 0 ? draft.names.length : free] = name;
}

/** Names that a lower count has pushed out. They wait through a reload or a visit to another page. */
const SPARE = 'spareNames';

export const forgetSpareNames = (): void => windowStorage.set(SPARE, null);

/** Free seats go first. A name that has to go comes back with the next seat, unless it has been seated again. */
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

/** The others close the gap, and keep their order round the table. One seat always stays. */
export function removeSeat(index: number): void {
  draft.names.splice(index, 1);
  if (draft.names.length === 0) draft.names.push('');
}

/** One item ends at `to`, and those between make way. */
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
