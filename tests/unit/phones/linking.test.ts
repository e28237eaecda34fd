import { expect, test } from 'vitest';
import { Hidden } from '../../../src/lib/machines/shared/hidden';
import { hasPhone, ownerAt } from '../../../src/lib/flow/phones/owners';
import { tableView } from '../../../src/lib/views/table';
import { savedGame } from '../../helpers/games';
import { atTable } from '../table/room';
import { atTableWithPhones, readCard, roomWithPhones } from './tables';

const DEAL = { rules: 'classic', players: 7, moderator: 'tablet' };
const DAY = {
  ...DEAL,
  moves: [
    { type: 'attack', target: null },
    { type: 'save', target: null },
    { type: 'investigate', target: 1 }
  ],
  progress: { step: 'discussion' }
};
const HOSTED_DAY = { ...DAY, moderator: 'host' };
const tapSeat = (seat) => ({ type: 'tapSeat', seat });
const linkedIn = ({ live }) => [1, 2, 3, 4, 5, 6, 7].filter((seat) => hasPhone(live, seat));
const keyAt = (table, seat) => table.room.kept.keys[ownerAt(table.live, seat)];
const secondLooks = ({ live }) => tableView(live).seats.map((seat) => seat.secondLooks);

test('phones are not offered where none could open the site', async () => {
  const { table } = await atTable(DEAL);
  expect(table.now.can({ type: 'usePhones' })).toBe(false);
});

test('a look offers a link only once the table has asked, and keeps it only if the scan worked', async () => {
  const room = roomWithPhones(savedGame(DEAL));
  const table = room.window();
  await table.open();
  await readCard(table, tapSeat(1));
  expect([table.now.can({ type: 'linkPhone' }), room.kept]).toEqual([false, null]);
  await table.tap('close', 'usePhones');
  expect(room.heard()).toEqual(['deal', 'phones.deal']);

  await readCard(table, tapSeat(2));
  await table.tap('linkPhone');
  const unscanned = table.now.context.offeredKey.value;
  await table.tap('close');
  expect([table.is('faceUp'), room.kept.keys]).toEqual([true, {}]);
  await table.tap('linkPhone');
  const scanned = table.now.context.offeredKey.value;
  await table.tap('scanned');
  expect(scanned).not.toBe(unscanned);
  expect([keyAt(table, 2), linkedIn(table), table.is('seats')]).toEqual([scanned, [2], true]);

  // A pause in the middle of a link leaves the player as they were.
  await readCard(table, tapSeat(3));
  await table.tap('linkPhone', 'pause', 'resume');
  expect([linkedIn(table), room.heard(), secondLooks(table)[1]]).toEqual([[2], ['phones.deal'], 0]);
});

test('linking again voids the old key at once, and is announced and counted', async () => {
  const { room, table } = await atTableWithPhones(DAY, [2, 3]);
  const old = keyAt(table, 2);
  room.heard();
  await readCard(table, { type: 'look', seat: 2, again: true });
  await table.tap('linkPhone');
  expect(keyAt(table, 2)).toBeUndefined();
  await table.tap('scanned');
  expect(keyAt(table, 2)).toEqual(expect.not.stringMatching(`^${old}$`));
  expect(linkedIn(table)).toEqual([2, 3]);
  expect(room.heard().filter((each) => !each.startsWith('seat.'))).toEqual([
    'secondLook',
    'phones.linksAgain'
  ]);
  expect(secondLooks(table)).toEqual([0, 1, 0, 0, 0, 0, 0]);
});

test.each([
  ['with its phone linked', []],
  ['once the table has stopped using phones', ['stopPhones']]
])('a seat that was shown the code gives no silent look, %s', async (_, taps) => {
  const { room, table } = await atTableWithPhones(DEAL, [2]);
  await table.tap('scanned', ...taps);
  room.heard();
  await readCard(table, tapSeat(2));
  expect([room.heard(), secondLooks(table)[1]]).toEqual([
    expect.arrayContaining(['secondLook']),
    1
  ]);
});

test('a player whose phone has died unlinks it, and stopping deletes every key', async () => {
  const { room, table } = await atTableWithPhones(DAY, [2, 3]);
  await readCard(table, { type: 'look', seat: 2, again: true });
  await table.tap('unlinkPhone', 'close');
  expect([linkedIn(table), Object.keys(room.kept.keys).length]).toEqual([[3], 1]);
  await table.tap('stopPhones');
  expect([linkedIn(table), room.kept]).toEqual([[], null]);
});

test("a host's showing of a new card, which nobody hears of, leads to no key", async () => {
  const { table } = await atTableWithPhones(HOSTED_DAY, [5]);
  const move = { type: 'overrule', target: 5, change: 'role', role: 'doctor' };
  await table.tap({ type: 'moveOrWait', move });
  await readCard(table, { type: 'showNewCard', seat: 5 });
  expect(['close', 'linkPhone', 'unlinkPhone'].map((type) => table.now.can({ type }))).toEqual([
    true,
    false,
    false
  ]);
});

const withIds = (fields) => {
  const { players } = savedGame(fields);
  return (room) => {
    room.stored().players = players.map((each, index) => ({ ...each, personId: `p${index + 1}` }));
    return room;
  };
};
const rename = (seat, player) => ({ type: 'renameSeat', seat, player: new Hidden(player) });

test('a key follows its person through a new spelling and a change of chairs, and never to another card', async () => {
  const { room, table } = await atTableWithPhones(HOSTED_DAY, [1, 2, 3, 4], withIds(DAY));
  const key = keyAt(table, 1);
  await table.tap(rename(1, { name: 'Ajsel', personId: 'p1' }));
  await table.tap({ type: 'swapChairs', seats: [1, 7], withCards: true });
  expect([linkedIn(table), keyAt(table, 7)]).toEqual([[2, 3, 4, 7], key]);
  await table.tap('undo');
  expect([linkedIn(table), keyAt(table, 1)]).toEqual([[1, 2, 3, 4], key]);

  // Player 2 tries for the card at seat 5, first by a change of chairs and then by its undoing.
  await table.tap({ type: 'swapChairs', seats: [2, 5], withCards: false });
  expect(linkedIn(table)).toEqual([1, 3, 4]);
  await readCard(table, { type: 'look', seat: 5, again: true });
  await table.tap('linkPhone', 'scanned');
  expect(linkedIn(table)).toEqual([1, 3, 4, 5]);
  await table.tap('undo');
  expect([table.live.record.players[1].personId, linkedIn(table)]).toEqual(['p2', [1, 3, 4]]);

  // Player 3 tries by giving their seat away and taking another.
  await table.tap(rename(3, { name: 'Nobody', personId: 'p8' }));
  await table.tap(rename(6, { name: 'Rəşad', personId: 'p3' }));
  expect([linkedIn(table), Object.keys(room.kept.keys).length]).toEqual([[1, 4], 2]);
});

test('numbered seats keep their keys only at a table of the same size, and in any language', () => {
  const at = (word, length) => ({
    record: { players: Array.from({ length }, (_, index) => ({ name: `${word} ${index + 1}` })) }
  });
  expect(ownerAt(at('Игрок', 8), 3)).toBe(ownerAt(at('Player', 8), 3));
  expect(ownerAt(at('Player', 7), 3)).not.toBe(ownerAt(at('Player', 8), 3));
});

test('no key is in a saved game, or in anything that an inspector is told', async () => {
  const told = [];
  const { room, table } = await atTableWithPhones(DEAL, [1], (room) =>
    Object.assign(room, {
      inspect: ({ event, snapshot }) => told.push(JSON.stringify([event, snapshot?.context]))
    })
  );
  await table.tap('scanned');
  await readCard(table, tapSeat(2));
  await table.tap('linkPhone', 'scanned', 'showCode', 'close');
  expect(linkedIn(table)).toEqual([1, 2]);
  expect(told.join()).toContain('"offeredKey":"hidden"');
  expect(told.join() + JSON.stringify([...room.disk.values()])).not.toMatch(
    /secret-key|phoneOwners/
  );
  expect(JSON.stringify(tableView(table.live))).not.toContain('secret-key');
});
