import { expect, test } from 'vitest';
import { timeLeft } from '../../../src/lib/flow/timer';
import { atTable } from './room';

const protect = { type: 'protect', target: 9 };
const MORNING = {
  moves: [protect, { type: 'suspects', seats: [] }, { type: 'attack', target: null }],
  progress: { step: 'news' }
};
const secondsOn = (table) =>
  Math.round(timeLeft(table.now.context.timer, table.room.clock.now()) / 1000);

test('a timer starts with its step, takes added time, rings once, and moves nothing', async () => {
  const { room, table } = await atTable(MORNING, { hostVoice: true });
  await table.tap('next');
  await room.pass(100_000);
  await table.tap({ type: 'addTime', seconds: 30 });
  expect(secondsOn(table)).toBe(230);
  room.heard();
  await room.pass(500_000);
  expect([secondsOn(table), table.step.name, ...room.heard()]).toEqual([
    0,
    'discussion',
    'chime',
    'timeUp'
  ]);
  await table.tap({ type: 'addTime', seconds: 30 });
  expect([secondsOn(table), table.is('timerRunning')]).toEqual([30, true]);
});

test('it stands behind the cover, and goes on with the game only if it was running', async () => {
  const { room, table } = await atTable(MORNING);
  await table.tap('next', 'pause');
  await room.pass(600_000);
  expect([secondsOn(table), ...room.heard()]).toEqual([300]);
  await table.tap('resume');
  await room.pass(10_000);
  await table.tap('stopTimer', 'pause', 'resume');
  await room.pass(10_000);
  expect(secondsOn(table)).toBe(290);
});

test('a crash gives back two seconds of a running timer at most', async () => {
  const { room, table } = await atTable(MORNING);
  await table.tap('next');
  await room.pass(65_000);
  table.close();
  const again = room.window();
  await again.open();
  await room.pass(10_000);
  expect(secondsOn(again)).toBe(236);
});

test('time that is added to a stopped timer outlasts a crash', async () => {
  const { room, table } = await atTable(MORNING);
  await table.tap('next');
  await room.pass(65_000);
  await table.tap('stopTimer', { type: 'addTime', seconds: 30 });
  table.close();
  const again = room.window();
  await again.open();
  expect(secondsOn(again)).toBe(265);
});

test('after a pause, a running timer waits while the voice says the words again', async () => {
  const { room, table } = await atTable(MORNING, { hostVoice: true });
  await table.tap('next');
  await room.pass(20_000);
  room.phraseTime = 3000;
  await table.tap('pause', 'resume');
  await room.passUntil(() => table.is('timerRunning'));
  expect(table.now.context.timer.since).toBe(room.sounds.at(-1).at + 3000);
});

test("each speaker has a clock, and going back finds an earlier one's where it was left", async () => {
  const { room, table } = await atTable({ moves: [protect, { type: 'suspects', seats: [1, 2] }] });
  await table.tap('startTimer');
  await room.pass(20_000);
  await table.tap('next');
  expect(secondsOn(table)).toBe(60);
  await table.tap('undo');
  expect(secondsOn(table)).toBe(40);
});

test.each([
  ['a host has had time to read', {}, 3000],
  ['the voice has said', { hostVoice: true }, 3000]
])('a timer waits until %s the words before it', async (_, preferences, takes) => {
  const { room, table } = await atTable(MORNING, preferences);
  room.phraseTime = takes;
  await table.tap('next');
  await room.pass(takes - 100);
  expect([table.is('timerWaiting'), table.is('timerRunning')]).toEqual([true, false]);
  await room.pass(10_100);
  expect(secondsOn(table)).toBe(290);
});

test('a quick host starts it sooner, and a pause has the words said again first', async () => {
  const { room, table } = await atTable(MORNING);
  room.phraseTime = 3000;
  await table.tap('next', 'pause');
  await room.pass(60_000);
  await table.tap('resume');
  expect([secondsOn(table), table.is('timerWaiting')]).toEqual([300, true]);
  await table.tap('startTimer');
  expect(table.is('timerRunning')).toBe(true);
});
