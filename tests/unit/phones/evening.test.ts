import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isOpenToPhones, phoneKeys } from '../../../src/lib/play/phoneKeys';

const PHONES = { tableKey: 'a', keys: { 'person 1': 'b' } };
let stored;

beforeEach(() => {
  stored = new Map();
  vi.useFakeTimers();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key)
  });
});
afterEach(() => (vi.useRealTimers(), vi.unstubAllGlobals()));

test.each([
  ['https://club.example/mafia/', true],
  ['https://192.168.1.5:8443/', true],
  ['https://notlocalhost/', true],
  ['https://127.example/', true],
  ['http://club.example/', false],
  ['https://localhost:5173/', false],
  ['https://app.LOCALHOST./', false],
  ['https://127.8.0.1/', false],
  ['https://2130706433/', false],
  ['https://0.0.0.0/', false],
  ['https://[::1]/', false],
  ['https://[::ffff:127.0.0.1]/', false]
])('a phone could open %s: %s', (address, could) =>
  expect(isOpenToPhones(new URL(address))).toBe(could)
);

const at = (time) => vi.setSystemTime(new Date(`2026-03-${time}`));

test('the keys last past midnight, and are deleted when the evening ends', () => {
  at('07T19:00');
  phoneKeys.keep(PHONES);
  at('08T05:59');
  expect(phoneKeys.recall()).toMatchObject(PHONES);
  at('08T06:01');
  expect([phoneKeys.recall(), stored.size]).toEqual([null, 0]);
});

test('a game that is played as the evening ends keeps its keys, but not for another day', () => {
  at('07T19:00');
  phoneKeys.keep(PHONES);
  for (const time of ['08T05:30', '08T07:00']) {
    at(time);
    phoneKeys.keep(phoneKeys.recall());
  }
  expect(phoneKeys.recall()).toMatchObject(PHONES);
  at('08T09:01');
  expect([phoneKeys.recall(), stored.size]).toEqual([null, 0]);
});

test('with storage full, a withdrawn key is not left behind and the others still work', () => {
  phoneKeys.keep(PHONES);
  localStorage.setItem = () => {
    throw new Error('Full');
  };
  phoneKeys.keep({ ...PHONES, keys: {} });
  expect([phoneKeys.recall().keys, stored.size]).toEqual([{}, 0]);
  phoneKeys.keep(null);
  expect(phoneKeys.recall()).toBeNull();
});
