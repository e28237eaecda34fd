import { expect, test } from 'vitest';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { envelopeOf, fromDigits, toDigits } from '../../../src/lib/phones/code/envelope';
import { newKey } from '../../../src/lib/phones/keys';
import { drawQr } from '../../../src/lib/phones/qr';
import {
  cardLook,
  codeIn,
  dealTo,
  linkAddress,
  openWith,
  phoneTable,
  tableAddress,
  tenLetterNames
} from '../../helpers/phoneCodes';
import { SNIPER } from '../../helpers/traits';

const CARDS = ['mafia', 'officer', 'doctor', 'citizen', 'citizen', 'cupid'];
const [HEADER, SLOT] = [14, 32];

const bytesOf = (address) => fromDigits(codeIn(address));
const addressOf = (bytes) => `https://example.org/phone/#${toDigits(bytes)}`;
const slotAt = (bytes, seat) => bytes.length - (CARDS.length - seat + 1) * SLOT;
const slotIn = (bytes, seat) => bytes.slice(slotAt(bytes, seat), slotAt(bytes, seat + 1));

async function dealt() {
  const [table, keys] = [phoneTable(), CARDS.map(newKey)];
  return { table, keys, address: await tableAddress(table, dealTo(table, keys, CARDS)) };
}

test("a phone's key opens its own card and no other, and the table's key opens none", async () => {
  const { table, keys, address } = await dealt();
  for (const [index, key] of keys.entries()) {
    const { seat, look } = await openWith(address, table, key);
    expect([seat, look.card.role.id]).toEqual([index + 1, CARDS[index]]);
    const withoutOwn = bytesOf(address);
    withoutOwn.fill(0, slotAt(withoutOwn, seat), slotAt(withoutOwn, seat + 1));
    expect((await openWith(addressOf(withoutOwn), table, key)).look).toBeNull();
  }
  for (const key of [table.tableKey, newKey()])
    expect((await openWith(address, table, key)).look).toBeNull();
});

test("a stranger's key reads no names", async () => {
  const { keys, address } = await dealt();
  expect(await envelopeOf(codeIn(address)).openFacts(newKey())).toBeNull();
  expect(await envelopeOf(codeIn(address)).openFacts(keys[0])).toBeNull();
});

test('a slot opens at no other seat, and in no other code', async () => {
  const { table, keys, address } = await dealt();
  const first = bytesOf(address);
  const swapped = first.slice();
  swapped.set(slotIn(first, 1), slotAt(first, 2));
  swapped.set(slotIn(first, 2), slotAt(first, 1));
  const next = bytesOf(await tableAddress(table, dealTo(table, keys)));
  next.set(slotIn(first, 1), slotAt(next, 1));
  for (const bytes of [swapped, next]) {
    expect((await openWith(addressOf(bytes), table, keys[0])).look).toBeNull();
    expect((await openWith(addressOf(bytes), table, keys[2])).seat).toBe(3);
  }
});

test('a change to any byte that a phone reads shows no card, even with the check mended', async () => {
  const { table, keys, address } = await dealt();
  const bytes = bytesOf(address);
  for (let at = 0; at < slotAt(bytes, 2); at++) {
    const changed = addressOf(bytes.with(at, bytes[at] ^ 1));
    expect((await openWith(changed, table, keys[0])).look ?? null, `byte ${at}`).toBeNull();
  }
});

const keys = CARDS.map(newKey);
const table = phoneTable();
const whisper = (secret) =>
  keys.map((key, index) => ({ key, look: { kind: 'news', seat: index + 1, secret } }));
const TWINS = {
  'one deal': () => tableAddress(table, dealTo(table, keys, CARDS)),
  'another deal': () => tableAddress(table, dealTo(table, keys, CARDS.toReversed())),
  'a deal with no phones': () => tableAddress(table, dealTo(table, [], CARDS)),
  'a whisper of nothing': () => tableAddress(table, whisper(null)),
  'a whisper to lovers': () =>
    tableAddress(table, whisper({ says: 'classic:secret.lovers', seats: [1, 2] }))
};

test.each(Object.keys(TWINS))('%s, made again and again, has no bit that stays', async (twin) => {
  const codes = (await Promise.all(Array.from({ length: 64 }, TWINS[twin]))).map(bytesOf);
  expect(new Set(codes.map((bytes) => bytes.slice(0, 3).join()))).toEqual(new Set(['1,6,0']));
  // By chance, one of these bits would keep its value once in about 10^15 runs.
  const staying = Array.from(codes[0], (byte, at) =>
    codes.reduce((same, other) => same & ~(other[at] ^ byte), 0xff)
  );
  expect(staying.slice(3).filter(Boolean)).toEqual([]);
});

test('no two parts of a code share a key stream, even if one key is given twice', async () => {
  const bytes = bytesOf(await tableAddress(table, dealTo(table, Array(6).fill(table.tableKey))));
  // Both the facts and a plain card are padded with zeros here.
  const parts = [bytes.slice(HEADER), ...CARDS.map((_, index) => slotIn(bytes, index + 1))];
  expect(new Set(parts.map((part) => part.slice(16, 24).join())).size).toBe(parts.length);
});

const sizeOf = (address) => `${address.length} ${drawQr(address).viewBox}`;

test('twin tables have codes of one length and one size', async () => {
  const wordy = phoneTable({
    customRoles: [{ ...SNIPER, text: '🦊'.repeat(200) }],
    names: tenLetterNames(6).map((name) => name.repeat(4))
  });
  const addresses = await Promise.all([
    ...Object.values(TWINS).map((make) => make()),
    tableAddress(wordy, dealTo(wordy, keys, [SNIPER.id]))
  ]);
  expect(new Set(addresses.map(sizeOf)).size).toBe(1);
});

test('a link code has one size, and only its header in common, whatever the card', async () => {
  const names = tenLetterNames(10);
  const own = phoneTable({ names, customRoles: [{ ...SNIPER, text: 'ж'.repeat(200) }] });
  const links = await Promise.all([
    linkAddress(own, newKey(), cardLook(own, 1, SNIPER.id)),
    ...RULE_SETS.flatMap(({ id: rules, roles }) =>
      roles.map(({ id }) => {
        const each = phoneTable({ rules, names });
        return linkAddress(each, newKey(), cardLook(each, 1, id));
      })
    )
  ]);
  expect(new Set(links.map(sizeOf)).size).toBe(1);
  const codes = links.map(bytesOf);
  const sameInAll = codes[0].filter((byte, at) => codes.every((other) => other[at] === byte));
  expect([...sameInAll]).toEqual([1, 10, 1]);
});
