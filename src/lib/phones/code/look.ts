// The part of a code that only one phone reads: its player's private look.
import type { Card, Role, Secret, Side } from '../../engine/cards';
import type { Seat } from '../../engine/game';
import type { Key } from '../../messages/keys';
import type { LookView } from '../../views/holder';
import { partsOf } from '../../views/secretParts';
import { BitReader, BitWriter } from './bits';
import type { Facts } from './facts';
import type { Vocabulary } from './vocabulary';

/** A secret without its picture and its gesture, which a phone has no use for. */
export type Told = Pick<Secret, 'says' | 'seats' | 'card'>;

export type PhoneLook = {
  /** At a whisper this is the news, which may be none. On a card it is all that its holder knows. */
  readonly told: readonly Told[];
  /** The player knows more than the code had room for. */
  readonly hasMore: boolean;
} & (
  | { readonly kind: 'news' }
  | {
      readonly kind: 'card';
      readonly card: Card;
      readonly rule: readonly Key[];
      readonly ifNothing: Key | null;
      readonly tasks: readonly Key[];
    }
);

/** The lists that a look names things from. */
export interface Lists {
  readonly roles: readonly Role[];
  readonly sides: readonly Side[];
  readonly words: readonly Key[];
  readonly seats: readonly Seat[];
}

export const listsFor = (
  { roles, sides, words }: Vocabulary,
  { ownRoles, names }: Facts
): Lists => ({
  roles: [...roles, ...ownRoles],
  sides,
  words,
  seats: names.map((_, index) => index + 1)
});

/** Up to this many seats are listed, in their order. More take less room as one bit for every seat. */
const FEW_SEATS = 3;

export const secretsIn = (look: LookView): readonly Secret[] =>
  look.kind === 'news' ? partsOf(look.secret) : look.knows;

const usualRule = (role: Role): Key[] => [role.does].flat();

function writeCard(bits: BitWriter, { role, badge }: Card, { roles, words }: Lists): void {
  const ids = roles.map(({ id }) => id);
  bits.oneOf(ids, role.id);
  bits.flag(!!badge);
  if (!badge) return;
  bits.oneOf(ids, badge.role.id);
  bits.oneOf(words, badge.held);
  bits.oneOf(words, badge.beside);
}

function readCard(bits: BitReader, { roles, words }: Lists): Card {
  const role = bits.oneOf(roles);
  if (!bits.flag()) return { role };
  const badge = { role: bits.oneOf(roles), held: bits.oneOf(words), beside: bits.oneOf(words) };
  return { role, badge };
}

function writeTold(bits: BitWriter, { says, seats, card }: Told, lists: Lists): void {
  // Most secrets with a card have the same words, and a Seer gathers many.
  bits.flag(says === 'secret.card');
  if (says !== 'secret.card') bits.oneOf(lists.words, says);
  bits.flag(seats.length <= FEW_SEATS);
  if (seats.length <= FEW_SEATS) bits.list(seats, (seat) => bits.oneOf(lists.seats, seat));
  else for (const seat of lists.seats) bits.flag(seats.includes(seat));
  bits.flag(!!card);
  if (card) writeCard(bits, card, lists);
}

function readTold(bits: BitReader, lists: Lists): Told {
  const says = bits.flag() ? 'secret.card' : bits.oneOf(lists.words);
  const seats = bits.flag()
    ? bits.list(() => bits.oneOf(lists.seats))
    : lists.seats.filter(() => bits.flag());
  return { says, seats, ...(bits.flag() && { card: readCard(bits, lists) }) };
}

function written(look: LookView | null, told: readonly Told[], lists: Lists): BitWriter {
  const bits = new BitWriter();
  const writeWords = (keys: readonly Key[]): void =>
    bits.list(keys, (key) => bits.oneOf(lists.words, key));
  bits.flag(!!look);
  if (!look) return bits;
  bits.flag(told.length < secretsIn(look).length);
  bits.list(told, (each) => writeTold(bits, each, lists));
  bits.flag(look.kind === 'card');
  if (look.kind === 'news') return bits;
  writeCard(bits, look.card, lists);
  const role = lists.roles.find(({ id }) => id === look.card.role.id) ?? look.card.role;
  const isUsual = look.rule.join() === usualRule(role).join();
  bits.flag(isUsual);
  if (!isUsual) writeWords(look.rule);
  writeWords(look.ifNothing ? [look.ifNothing] : []);
  writeWords(look.tasks);
  // A player can change sides and keep their card.
  const [side, sides] = [look.card.role.side.id, lists.sides.map(({ id }) => id)];
  bits.flag(side !== role.side.id);
  if (side !== role.side.id) bits.oneOf(sides, side);
  return bits;
}

/** Gives exactly `size` bytes. If a player knows too much for them, the cards that they saw longest ago are left out. */
export function writeLook(
  look: LookView | null,
  lists: Lists,
  size: number
): Uint8Array<ArrayBuffer> {
  const told = look ? [...secretsIn(look)] : [];
  for (;;) {
    const bytes = written(look, told, lists).padded(size);
    if (bytes) return bytes;
    if (told.length === 0) throw new RangeError("The card does not fit in a phone's code");
    // With no card left to leave out, the index is -1, and the last secret goes.
    told.splice(
      told.findIndex(({ card }) => card),
      1
    );
  }
}

/** Gives `null` if the code has nothing for this player. */
export function readLook(bytes: Uint8Array, lists: Lists): PhoneLook | null {
  const bits = new BitReader(bytes);
  const readWords = (): Key[] => bits.list(() => bits.oneOf(lists.words));
  if (!bits.flag()) return null;
  const hasMore = bits.flag();
  const told = bits.list(() => readTold(bits, lists));
  if (!bits.flag()) return { kind: 'news', told, hasMore };
  const held = readCard(bits, lists);
  const rule = bits.flag() ? usualRule(held.role) : readWords();
  const [ifNothing = null] = readWords();
  const tasks = readWords();
  const card = bits.flag()
    ? { ...held, role: { ...held.role, side: bits.oneOf(lists.sides) } }
    : held;
  return { kind: 'card', told, hasMore, card, rule, ifNothing, tasks };
}
