import { describe, expect, test } from 'vitest';
import { stepKey } from '../../../src/lib/record/liveGame';
import { MAX_MOVES } from '../../../src/lib/record/record';
import { standingOf } from '../../../src/lib/record/standing';
import { seeded } from '../../../src/lib/engine/chance';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { randomSetup } from '../../../scripts/simulate/random';
import { nextTaps } from '../../../src/lib/simulation/taps';
import { tableView } from '../../../src/lib/views/table';
import { savedGame } from '../../helpers/games';
import { seeds } from '../../helpers/seeds';
import { atTable, Room } from './room';

const move = (type, target) => ({ type: 'move', move: { type, target } });
const NIGHT = { rules: 'classic', players: 4, progress: { step: 'choose.mafia' } };
const WHOLE = [
  ...Array(2).fill('next'),
  move('attack', 3),
  move('save', 3),
  'next',
  'next',
  { type: 'move', move: { type: 'vote', tally: { 1: 3 } } },
  'next',
  'next'
];

describe.each(['error', 'hang', 'slow'])('%s', (fault) => {
  test.each([
    ['once', 1],
    ['until the disk is mended', Infinity]
  ])('each write of a game in turn fails %s, and is made good', async (_, times) => {
    for (let failing = 0; failing < WHOLE.length; failing++) {
      const { room, table } = await atTable({ rules: 'classic', players: 4 });
      for (const [index, tap] of WHOLE.entries()) {
        let left = index === failing ? times : 0;
        const before = [stepKey(table.live.position), room.stored()];
        room.faults.write = () => (left-- > 0 ? fault : undefined);
        await table.tap(tap);
        await room.pass(1000);
        expect(stepKey(table.live.position), 'the game goes on').not.toBe(before[0]);
        if (left === Infinity)
          expect([[...table.unsaved], room.stored()]).toEqual([['test-game'], before[1]]);
        left = 0;
        await room.pass(20_000);
        expect([...table.unsaved]).toEqual([]);
        expect(room.stored().moves).toEqual(table.live.position.moves);
      }
      expect(room.stored()).toMatchObject({ status: 'finished', progress: { step: 'cards' } });
    }
  });
});

test('a write that never settles holds a move back for a second, and no longer; a pick is not held back', async () => {
  const { room, table } = await atTable(NIGHT);
  room.faults.write = () => 'hang';
  table.send(move('attack', 3));
  await room.pass(999);
  expect([table.step.caller, table.unsaved.size]).toEqual(['mafia', 0]);
  await room.pass(1);
  expect([table.step.caller, table.unsaved.size]).toEqual(['doctor', 1]);

  const other = await atTable({ ...NIGHT, moderator: 'tablet' });
  other.room.faults.write = () => 'hang';
  other.table.send({ type: 'tapSeat', seat: 3 });
  expect(other.table.live.progress.picks).toEqual([3]);
});

test('a disk that is merely slow is written in the end', async () => {
  const { room, table } = await atTable(NIGHT);
  room.faults.write = () => 'slow';
  await table.tap(move('attack', 3));
  await room.pass(20_000);
  expect(room.stored().moves).toHaveLength(1);
});

test('an unsaved game that is put away and resumed is still one game', async () => {
  const { room, table } = await atTable(NIGHT);
  room.faults.write = () => 'error';
  await table.tap(move('attack', 3), 'leave');
  expect(table.sessionNow.value).toBe('empty');
  await table.open();
  await table.tap(move('save', 3));
  room.faults = {};
  await room.pass(20_000);
  expect([
    room.disk.size,
    room.stored().moves.length,
    table.unsaved.size,
    table.sessionNow.context.savers.length
  ]).toEqual([1, 2, 0, 1]);
});

test.each([
  ['on the table', []],
  ['put away', ['leave']]
])(
  'the unsaved moves of a game %s that another window takes are kept as an abandoned game',
  async (_, taps) => {
    const { room, table } = await atTable(NIGHT);
    room.faults.write = () => 'error';
    await table.tap(move('attack', 3), ...taps);
    await room.pass(100);
    room.faults = {};
    const second = room.window();
    await second.open({ how: 'takeOver' });
    await second.tap(move('attack', 4));
    await room.pass(20_000);
    expect(
      [...room.disk.values()].map(({ record }) => [record.status, record.moves[0].target])
    ).toEqual([
      ['playing', 4],
      ['abandoned', 3]
    ]);
    expect([
      table.unsaved.size,
      Object.keys(table.sessionNow.children).filter((id) => id.startsWith('saver'))
    ]).toEqual([0, []]);
  }
);

test.each([move('attack', 3), 'leave'])(
  'a window that never hears of another cannot write over it, by %j',
  async (tap) => {
    const { room, table } = await atTable(NIGHT);
    table.isDeaf = true;
    await room.window().open({ how: 'takeOver' });
    const row = room.disk.get('test-game');
    await table.tap(tap);
    expect([
      table.is('seated'),
      table.is('opening'),
      table.live.position.moves,
      room.disk.get('test-game')
    ]).toEqual([false, false, [], row]);
  }
);

test('a window that takes over just as the other saves reads the game again', async () => {
  const { room, table } = await atTable(NIGHT);
  table.send(move('attack', 3));
  await room.pass(5);
  const second = room.window();
  await second.open({ how: 'takeOver' });
  await room.pass(100);
  expect([second.is('playing'), second.step.caller]).toEqual([true, 'doctor']);
});

test('a game that is being erased is not written again', async () => {
  const { room, table } = await atTable(NIGHT);
  room.faults.write = () => 'error';
  await table.tap(move('attack', 3), 'leave', 'giveUp');
  room.faults = {};
  room.disk.clear();
  await room.pass(60_000);
  expect([room.disk.size, table.unsaved.size]).toEqual([0, 0]);
});

test('each obstacle is named, and a damaged game goes on as a copy', async () => {
  const damaged = savedGame({
    id: 'damaged',
    moves: [{ type: 'protect', target: 9 }, { type: 'dance' }]
  });
  const room = new Room(savedGame(), damaged, { id: 'broken' });
  await room.window().open();
  const table = room.window();
  const obstacleTo = (id) => table.open({ id }).then(() => table.sessionNow.context.obstacle.kind);
  for (const id of ['missing', 'broken', 'damaged']) expect(await obstacleTo(id)).toBe(id);
  expect(await obstacleTo('test-game')).toBe('elsewhere');
  room.faults.read = true;
  expect(await obstacleTo('damaged')).toBe('unreadable');
  room.faults = {};
  await table.open({ id: 'damaged', how: 'salvage' });
  expect([
    room.stored('damaged'),
    room.retired,
    room.stored(table.live.record.id).moves.length
  ]).toEqual([damaged, ['damaged'], 1]);
});

test("a tournament's damaged game goes on under its own id, with the damaged save inside", async () => {
  const moves = [{ type: 'protect', target: 9 }, { type: 'dance' }];
  const damaged = savedGame({ id: 'table-1', tournamentId: 'cup', moves });
  const room = new Room(damaged);
  await room.window().open({ id: 'table-1', how: 'salvage' });
  expect([room.disk.size, room.retired]).toEqual([1, []]);
  expect(room.stored('table-1')).toMatchObject({ moves: moves.slice(0, 1), asDamaged: damaged });
});

test('the app makes no move that would make a record too long to read', async () => {
  const idle = [
    { type: 'attack', target: null },
    { type: 'vote', tally: {} }
  ];
  const moves = Array(MAX_MOVES / 2)
    .fill(idle)
    .flat();
  const { room, table } = await atTable({
    ...NIGHT,
    roles: ['mafia', 'citizen', 'citizen', 'citizen'],
    moves
  });
  await table.tap(move('attack', 2));
  expect(standingOf(room.stored()).standing.awaiting).toBe('attack');
  expect(table.now.context.notice).toEqual({ warning: 'cover.tooLong' });
});

describe.each(
  RULE_SETS.flatMap(({ id, minPlayers, needsHost }) =>
    (needsHost ? ['host'] : ['host', 'tablet']).map((moderator) => [id, moderator, minPlayers])
  )
)('%s, by %s', (rules, moderator, minPlayers) => {
  test('a kill at every step comes back to that step, under a cover', async () => {
    for (let seed = 0; seed < seeds(1, 8); seed++) {
      const draw = seeded(seed);
      const begun = await atTable({ ...randomSetup(rules, minPlayers + draw(4), draw), moderator });
      const { room } = begun;
      let { table } = begun;
      let steps = 0;
      for (; table.step.prompt !== 'cards'; steps++) {
        const at = stepKey(table.live.position);
        for (let waited = 0; stepKey(table.live.position) === at; waited++) {
          expect(waited, `seed ${seed} is stuck at ${at}`).toBeLessThan(100);
          await table.tap(...nextTaps(table.now, draw));
          if (stepKey(table.live.position) === at) await room.pass(1000);
        }
        table.send({ type: 'pause' });
        await room.pass(50);
        const before = [stepKey(table.live.position), tableView(table.live)];
        table.close();
        table = room.window();
        await table.open({ tapped: false });
        expect([stepKey(table.live.position), tableView(table.live)]).toEqual(before);
        expect([table.is('covered'), table.is('allRoles')]).toEqual([
          table.step.phase !== 'end',
          false
        ]);
      }
      // The shortest hosted game: the deal, dusk, one turn, the news and the winners.
      expect(steps).toBeGreaterThanOrEqual(5);
    }
  });
});
