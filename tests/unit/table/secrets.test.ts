import { expect, test } from 'vitest';
import { moderatorScript } from '../../../src/lib/flow/script';
import { phraseOf } from '../../../src/lib/messages/keys';
import { tableView } from '../../../src/lib/views/table';
import { savedGame } from '../../helpers/games';
import { atTable, Room } from './room';

const pick = (type, target) => ({ type, target });
const NO_VOTE = { type: 'suspects', seats: [] };
const NIGHT = [pick('attack', 8), pick('save', null), pick('investigate', 1)];
const wordsAt = (table) => moderatorScript(table.live).map(({ say }) => phraseOf(say));
const classic = (step, moves, fields = {}) =>
  atTable({ rules: 'classic', moderator: 'tablet', moves, progress: { step }, ...fields });

test.each([
  [
    'the introduction',
    { progress: { step: 'dusk' } },
    [
      ...['next', 'next', 'next'],
      { type: 'move', move: pick('protect', 9) },
      ...['next', 'next', 'next']
    ]
  ],
  [
    'a night',
    { moves: [pick('protect', 9), NO_VOTE] },
    ['next', { type: 'move', move: pick('attack', 10) }, 'next']
  ],
  [
    'a Classic night',
    { rules: 'classic', players: 4, progress: { step: 'dusk' } },
    [
      'next',
      { type: 'move', move: pick('attack', 3) },
      { type: 'move', move: pick('save', 3) },
      'next'
    ]
  ]
])(
  "through %s a host sees each step's secret alone, and none beside “open your eyes”",
  async (_, game, taps) => {
    const { table } = await atTable(game);
    const seen = [];
    for (const tap of taps) {
      await table.tap(tap);
      seen.push([table.is('stepSecret'), table.is('allRoles'), table.step.phase]);
    }
    const night = Array(taps.length - 1).fill([true, false, 'night']);
    expect(seen).toEqual([...night, [false, false, 'day']]);
    expect(wordsAt(table)[0]).toBe('say.morning');
  }
);

test('a host who asks for all the roles at night has them each night, until they are hidden', async () => {
  const { table } = await atTable({ moves: [pick('protect', 9), NO_VOTE] });
  const nobody = (type) => ({ type: 'move', move: pick(type, null) });
  const toNight = ['next', 'next', { type: 'move', move: NO_VOTE }, 'next'];
  await table.tap('next', 'showSecrets', nobody('attack'), 'next');
  expect([table.step.name, table.is('allRoles')]).toEqual(['news', false]);
  await table.tap(...toNight.slice(1));
  expect([table.step.caller, table.is('allRoles')]).toEqual(['don', true]);
  await table.tap('hideSecrets', nobody('attack'), nobody('shoot'), ...toNight);
  expect([table.step.caller, table.is('allRoles'), table.is('stepSecret')]).toEqual([
    'don',
    false,
    true
  ]);
});

test("by day a step's secret goes with the step", async () => {
  const moves = [pick('protect', 9), NO_VOTE, pick('attack', 9)];
  const { table } = await atTable({ moves, progress: { step: 'news' } });
  await table.tap('showStepSecret');
  expect([table.is('stepSecret'), table.is('allRoles')]).toEqual([true, false]);
  await table.tap('next');
  expect(table.is('stepSecret')).toBe(false);
});

test('secrets that a host turns on by day stay on, but not through a pause or past a secret pick', async () => {
  const { table } = await atTable({
    players: 20,
    moves: [pick('protect', 9)],
    progress: { step: 'discussion' }
  });
  await table.tap('showSecrets', 'next');
  expect(table.is('allRoles')).toBe(true);
  await table.tap('pause', 'showSecrets', 'resume');
  expect(table.is('allRoles')).toBe(false);

  const moves = [{ type: 'expel', target: 1, reason: 'left' }, pick('revenge', 20)];
  await table.tap(...moves.map((move) => ({ type: 'move', move })), 'next', 'showSecrets');
  await table.tap({ type: 'move', move: pick('succeed', 3) });
  expect([table.step.name, table.is('allRoles')]).toEqual(['discussion', false]);
});

test('with no host, nothing turns the secrets on', async () => {
  const { table } = await classic('answer.officer', NIGHT);
  await table.tap('showSecrets', 'showStepSecret', 'showCard');
  expect(table.now.value.open).toMatchObject({ way: 'called', screen: 'seats' });
});

test.each([
  ['choose.mafia', [], ['say.wake.mafia', 'say.ask.mafia']],
  ['sleep.mafia', NIGHT.slice(0, 1), ['say.wake.doctor', 'say.ask.doctor']],
  ['answer.officer', NIGHT, ['say.wake.officer', 'say.ask.officer']],
  ['lovers', [...NIGHT, { type: 'pair', seats: [1, 9] }], ['say.cupidWasHere', 'say.shoulder']]
])(
  'a host who takes over a paused night at %s first sends everyone to sleep',
  async (step, moves, words) => {
    const { room, table } = await classic(step, moves);
    await table.tap('pause', 'handOver');
    table.close();
    const again = room.window();
    await again.open();
    expect([wordsAt(again), again.is('stepSecret')]).toEqual([['say.closeEyes'], false]);
    await again.tap('eyesClosed');
    expect([wordsAt(again), again.is('stepSecret')]).toEqual([words, true]);
    await again.tap('next', { type: 'tapNobody' }, 'confirm');
    expect(wordsAt(again)).not.toContain('say.closeEyes');
  }
);

test('a host who takes over at dusk says only that night falls', async () => {
  const { table } = await classic('dusk', []);
  await table.tap('pause', 'handOver', 'resume');
  expect(wordsAt(table)).toEqual(['say.dusk']);
});

test('in a called night nothing can be undone or redone, so no button shows that somebody tapped', async () => {
  const { room, table } = await classic('choose.mafia', []);
  await room.pass(6000);
  await table.tap({ type: 'tapSeat', seat: 8 }, 'pause', 'resume', 'undo');
  expect(['back', 'undo', 'redo'].filter((type) => table.now.can({ type }))).toEqual([]);
  expect(table.live.progress.picks).toEqual([8]);
});

test('a Cupid who runs out of time leaves no mark, and resuming half of a pair does', async () => {
  const { room, table } = await classic('choose.cupid', NIGHT, {
    progress: { step: 'sleep.officer' }
  });
  await room.passUntil(() => table.moderator?.hasTag('open'));
  await table.tap({ type: 'tapSeat', seat: 8 });
  await room.pass(60_000);
  expect(table.live.progress).toMatchObject({ marks: [], picks: [8] });
  await table.tap('pause', 'resume');
  expect(table.live.progress.marks).toEqual(['turn']);
});

test.each([
  ['meet.clan', ['turn']],
  ['meet.commissar', []]
])('resuming at %s leaves a mark only if the meeting shows names', async (step, marks) => {
  const { table } = await atTable({ moderator: 'tablet', progress: { step } });
  expect(table.live.progress.marks).toEqual(marks);
});

test('a pause tells the sleepers, and gives whoever is awake time to sit back', async () => {
  const { room, table } = await classic('choose.mafia', []);
  await room.pass(6000);
  room.heard();
  await table.tap('pause');
  expect(room.heard()).toEqual(['paused']);
  await room.pass(3000);
  expect(room.heard()).toEqual(['openEyes']);

  await table.tap('resume');
  room.faults.voice = () => true;
  room.heard();
  await table.tap('pause');
  expect(room.heard()).toEqual(['chime']);
});

test('the words that end a turn with no clock come at no set time after its last tap', async () => {
  const waits = [];
  for (let seed = 0; seed < 6; seed++) {
    const moves = [pick('protect', 9), NO_VOTE];
    const room = Object.assign(new Room(savedGame({ moderator: 'tablet', moves })), { seed });
    const table = room.window();
    await table.open();
    await room.passUntil(() => table.moderator.hasTag('open'));
    const tapped = room.clock.now();
    await table.tap({ type: 'tapSeat', seat: 10 }, 'confirm');
    await room.pass(7000);
    waits.push(room.sounds.find(({ sound }) => sound === 'sleep.don').at - tapped);
  }
  expect(Math.min(...waits)).toBeGreaterThanOrEqual(2000);
  expect(Math.max(...waits) - Math.min(...waits)).toBeGreaterThan(1500);
});

test('lifting the cover in a night turn leaves a mark, whether or not there is an answer to read', async () => {
  const dead = [
    pick('attack', 4),
    pick('save', null),
    pick('investigate', 1),
    { type: 'pair', seats: [8, 9] },
    { type: 'vote', tally: {} }
  ];
  for (const [step, moves, marks] of [
    ['answer.officer', NIGHT, ['turn', 'turn']],
    ['pretend.officer', [...dead, ...NIGHT.slice(0, 2)], ['turn', 'turn']],
    ['village', [], []]
  ]) {
    const { room, table } = await classic(step, moves);
    await table.tap('pause', 'resume', 'pause');
    expect([tableView(table.live).marks, room.stored().progress.marks], step).toEqual([
      marks,
      marks
    ]);
  }
});

test('each look of a whisper round is announced by name, and closes by itself', async () => {
  const { room, table } = await classic('lovers', [...NIGHT, { type: 'pair', seats: [1, 9] }]);
  room.heard();
  for (const [seat, words] of [
    [9, 'looking'],
    [2, 'looking'],
    [9, 'secondLook']
  ]) {
    await table.tap({ type: 'look', seat, again: false }, 'press', 'close');
    expect([table.is('faceUp'), ...room.heard()]).toEqual([true, words, `seat.${seat}`]);
    await room.pass(5000);
    expect(table.is('look')).toBe(false);
  }
});

test('a card shows only once its look is on disk, and for no less than any other', async () => {
  const { room, table } = await atTable();
  room.writeTime = 400;
  table.send({ type: 'look', seat: 3, again: false });
  table.send({ type: 'press' });
  await room.pass(399);
  expect([table.is('faceUp'), room.stored().progress.looks]).toEqual([false, {}]);
  await room.pass(1);
  expect([table.is('faceUp'), room.stored().progress.looks]).toEqual([true, { 3: 1 }]);
  await room.pass(2999);
  expect(table.now.can({ type: 'close' })).toBe(false);
  await room.pass(1);
  expect(table.now.can({ type: 'close' })).toBe(true);
});

test.each([false, true])(
  'a mark from another window (unheard: %s) shows, and the night goes on',
  async (isDeaf) => {
    const { room, table } = await classic('sleep.mafia', NIGHT.slice(0, 1));
    await table.tap('pause');
    table.isDeaf = isDeaf;
    room.mark('export');
    await room.pass(50);
    expect(tableView(table.live).marks).toEqual(isDeaf ? [] : ['export']);
    await table.tap('resume');
    expect(tableView(table.live).marks).toEqual(['export']);
    await room.passUntil(() => table.step.awaits === 'investigate');
    expect(room.stored()).toMatchObject({
      moves: NIGHT.slice(0, 2),
      progress: { marks: ['export'] }
    });
  }
);

test('a window that loses its game while the table sleeps wakes it', async () => {
  const { room, table } = await classic('choose.mafia', []);
  await room.pass(6000);
  room.heard();
  await room.window().open({ how: 'takeOver', tapped: false });
  expect([table.sessionNow.value, ...room.heard()]).toEqual(['superseded', 'chime']);
});

test('a finished game has no cover', async () => {
  const { room, table } = await atTable({
    moves: [pick('protect', 9), { type: 'showCard', by: 10 }],
    progress: { step: 'winners' }
  });
  await table.tap('pause');
  expect(table.is('playing')).toBe(true);
  table.close();
  const again = room.window();
  await again.open({ tapped: false });
  expect(again.is('playing')).toBe(true);
});
