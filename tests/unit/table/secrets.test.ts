import { expect, test } from 'vitest';
import { moderatorScript } from '../../../src/lib/views/pace';
import { tableView } from '../../../src/lib/views/table';
import { phraseOf } from '../../../src/lib/messages/keys';
import { atTable } from './room';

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
      'play.next',
      'play.next',
      'play.next',
      { type: 'play.move', move: pick('protect', 9) },
      'play.next',
      'play.next'
    ]
  ],
  [
    'a night',
    { moves: [pick('protect', 9), NO_VOTE] },
    ['play.next', { type: 'play.move', move: pick('attack', 10) }]
  ],
  [
    'a Classic night',
    { rules: 'classic', players: 4, progress: { step: 'dusk' } },
    [
      'play.next',
      { type: 'play.move', move: pick('attack', 3) },
      { type: 'play.move', move: pick('save', 3) }
    ]
  ]
])(
  "a host's secrets come on with %s, and are off before “open your eyes”",
  async (_, game, taps) => {
    const { table } = await atTable(game);
    const seen = [];
    for (const tap of taps) await table.tap(tap).then(() => seen.push(table.is('secrets')));
    expect(seen).toEqual([...Array(taps.length - 1).fill(true), false]);
    expect(wordsAt(table)).toContain('say.morning');
  }
);

test('secrets that a host turns on by day stay on, but not through a pause or past a secret pick', async () => {
  const { table } = await atTable({
    players: 20,
    moves: [pick('protect', 9)],
    progress: { step: 'discussion' }
  });
  await table.tap('showSecrets', 'play.next');
  expect(table.is('secrets')).toBe(true);
  await table.tap('pause', 'showSecrets', 'resume');
  expect(table.is('secrets')).toBe(false);

  const moves = [{ type: 'expel', target: 1, reason: 'left' }, pick('revenge', 20)];
  await table.tap(
    ...moves.map((move) => ({ type: 'play.move', move })),
    'play.next',
    'showSecrets'
  );
  await table.tap({ type: 'play.move', move: pick('succeed', 3) });
  expect([table.step.name, table.is('secrets')]).toEqual(['discussion', false]);
});

test('with no host, nothing turns the secrets on', async () => {
  const { table } = await classic('answer.officer', NIGHT);
  await table.tap('showSecrets', 'showCard');
  expect(table.now.value.seated.screen).toEqual({ table: 'everyone' });
});

test.each([
  ['choose.mafia', [], ['say.closeEyes', 'say.wake.mafia', 'say.ask.mafia']],
  ['sleep.mafia', NIGHT.slice(0, 1), ['say.closeEyes', 'say.wake.doctor', 'say.ask.doctor']],
  ['answer.officer', NIGHT, ['say.closeEyes', 'say.wake.officer', 'say.ask.officer']],
  [
    'lovers',
    [...NIGHT, { type: 'pair', seats: [1, 9] }],
    ['say.closeEyes', 'say.cupidWasHere', 'say.shoulder']
  ],
  ['dusk', [], ['say.dusk']]
])(
  'a host who takes over a paused night at %s first sends everyone to sleep',
  async (step, moves, words) => {
    const { room, table } = await classic(step, moves);
    await table.tap('pause', 'record.handOver');
    table.close();
    const again = room.window();
    await again.open();
    expect(wordsAt(again)).toEqual(words);
    await again.tap('play.next', { type: 'play.nobody' }, 'play.confirm');
    expect(wordsAt(again)).not.toContain('say.closeEyes');
  }
);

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
  table.session.send({ type: 'look', seat: 3, again: false });
  table.session.send({ type: 'press' });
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
  expect([table.now.value, ...room.heard()]).toEqual(['superseded', 'chime']);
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
