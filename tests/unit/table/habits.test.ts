import { expect, test } from 'vitest';
import { seeded } from '../../../src/lib/engine/chance';
import { timeLeft } from '../../../src/lib/flow/timer';
import { phraseOf } from '../../../src/lib/messages/keys';
import { tableView } from '../../../src/lib/views/table';
import { answer } from '../../helpers/players';
import { atTable } from './room';

const ALL = {
  speeches: true,
  lastWords: true,
  nightWords: true,
  warnings: true,
  speechSeconds: 45
};
const pick = (type, target) => ({ type, target });
const move = (move) => ({ type: 'move', move });
const DAY = {
  azerbaijani: { players: 8, moves: [pick('protect', 8)], progress: { step: 'discussion' } },
  classic: {
    rules: 'classic',
    roles: ['mafia', 'silencer', ...Array(6).fill('citizen')],
    moves: [pick('attack', 8), { type: 'act', role: 'silencer', target: 3 }],
    progress: { step: 'discussion' }
  }
};
const floor = (table) => tableView(table.live).floor;
const seconds = (table) =>
  Math.round(timeLeft(table.now.context.timer, table.room.clock.now()) / 1000);
const said = (table) => tableView(table.live).lines.map(({ say }) => phraseOf(say));

async function reloaded(room, table) {
  table.close();
  const again = room.window();
  await again.open();
  return again;
}

test.each([
  ['azerbaijani', 'host', [1, 2, 3, 4, 5, 6, 7, 8], 'firstVote'],
  ['classic', 'tablet', [1, 2, 4, 5, 6, 7], 'vote']
])(
  'in %s with a %s, all who may speak do so in turn, a clock each',
  async (rules, moderator, order, then) => {
    const { room, table } = await atTable(
      { ...DAY[rules], moderator },
      { ...ALL, nightWords: false }
    );
    const speeches = [];
    while (table.step.name === 'discussion') {
      speeches.push([floor(table), seconds(table)]);
      await room.pass(10_000);
      await table.tap('next');
    }
    expect(speeches).toEqual(order.map((seat) => [seat, 45]));
    expect(table.step.name).toBe(then);
  }
);

test('a speech outlasts a reload, is taken back by undo or Back, and gives way to open talk', async () => {
  const { room, table: first } = await atTable(DAY.azerbaijani, ALL);
  await first.tap('next', 'next');
  const table = await reloaded(room, first);
  const after = async (tap) => (await table.tap(tap), floor(table));
  expect([floor(table), await after('undo'), await after('redo')]).toEqual([3, 2, 3]);
  expect([await after('back'), await after('endSpeeches')]).toEqual([2, null]);
  expect([seconds(table), said(table)]).toEqual([300, ['say.speeches.open']]);
  expect(await after('undo')).toBe(2);
});

test('nobody opens two days running because the seat before them is empty or silenced', async () => {
  const night = (victim, hushed) => [
    pick('attack', victim),
    { type: 'act', role: 'silencer', target: hushed }
  ];
  const noVote = { type: 'vote', tally: {} };
  const days = [night(2, null), [noVote, ...night(null, 3)], [noVote, ...night(null, null)]];
  const roles = [...Array(6).fill('citizen'), 'silencer'];
  const openers = [];
  for (const day of [1, 2, 3]) {
    const moves = days.slice(0, day).flat();
    openers.push(
      floor((await atTable({ ...DAY.classic, roles, moves }, { speeches: true })).table)
    );
  }
  expect(openers).toEqual([1, 4, 5]);
});

test('an oath in the middle of the speeches does not start them again', async () => {
  const { table } = await atTable(DAY.azerbaijani, ALL);
  await table.tap('next', 'next', move({ type: 'expel', target: 3, reason: 'oath' }));
  await table.tap('next');
  expect([table.step.name, floor(table)]).toEqual(['discussion', 4]);
});

test('in classic a host gives last words only where the table has the habit', async () => {
  for (const lastWords of [true, false]) {
    const { table } = await atTable(DAY.classic, { lastWords });
    await table.tap(move({ type: 'vote', tally: { 7: 4 } }), 'next');
    expect([table.step.name, floor(table)]).toEqual(lastWords ? ['lastWords', 7] : ['dusk', null]);
  }
});

test('warnings are kept, undone, and shown only while they are counted', async () => {
  const { room, table: first } = await atTable(DAY.azerbaijani, { warnings: true });
  const warn = (count) => ({ type: 'setWarnings', seat: 2, count });
  await first.tap(warn(1), warn(2), 'next');
  const table = await reloaded(room, first);
  const onSeat = () => tableView(table.live).seats[1].warnings;
  expect(onSeat()).toBe(2);
  await table.tap('undo', 'undo');
  expect([onSeat(), table.now.context.notice.done.of.says]).toEqual([1, 'did.warning']);
  room.preferences = {};
  await table.tap('pause', 'resume');
  expect(onSeat()).toBeUndefined();
});

test.each(['azerbaijani', 'classic', 'sport'])('habits change no record of %s', async (rules) => {
  const records = [];
  for (const habits of [{}, ALL]) {
    const { room, table } = await atTable({ rules, players: 10 }, habits);
    const draw = seeded(3);
    while (table.step.name !== 'cards') {
      const { snapshot } = table.live.position;
      await table.tap(
        snapshot.can({ type: 'next' })
          ? 'next'
          : move(answer(snapshot.context.game, table.step.awaits, draw))
      );
    }
    records.push({ ...room.stored(), progress: null });
  }
  expect(records[0].moves.length).toBeGreaterThan(5);
  expect(records[1]).toEqual(records[0]);
});

test('a mourning in the middle of the speeches still opens the eyes', async () => {
  const nobody = { type: 'suspects', seats: [] };
  const nights = [nobody, pick('attack', null), nobody, pick('attack', null), pick('shoot', 5)];
  const { table } = await atTable(
    { moves: [pick('protect', 8), ...nights], progress: { step: 'discussion' } },
    ALL
  );
  await table.tap('next', move({ type: 'expel', target: 4, reason: 'oath' }));
  await table.tap('next', 'next');
  expect([table.step.name, said(table)[0]]).toEqual(['mourned', 'say.openEyes']);
  await table.tap('next');
  expect([table.step.name, floor(table)]).toEqual(['discussion', 5]);
});

test('a host can end the game during last words before a verdict', async () => {
  const moves = [pick('protect', 8), { type: 'suspects', seats: [7] }];
  const { table } = await atTable({ players: 8, moves, progress: { step: 'vote' } }, ALL);
  await table.tap('confirm');
  expect(table.task === 'hearingLastWords').toBe(true);
  await table.tap(move({ type: 'declare', side: 'draw' }));
  expect(table.step.name).toBe('winners');
});
