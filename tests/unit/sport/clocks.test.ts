import { expect, test } from 'vitest';
import { timeLeft } from '../../../src/lib/flow/timer';
import { fouls, night, removal, speeches, SPORT, vote } from '../../helpers/sport';
import { atTable } from '../table/room';

const at = (step, moves, preferences) =>
  atTable({ ...SPORT, moves, progress: { step } }, preferences);
const secondsOn = ({ now, room }) =>
  now.context.timer && Math.round(timeLeft(now.context.timer, room.clock.now()) / 1000);
const move = (made) => ({ type: 'move', move: made });

test('a speech runs through a foul, warns once at ten seconds, and one tap starts the next', async () => {
  const { room, table } = await at('speech.1', [], { hostVoice: true });
  await table.tap('startTimer');
  await room.pass(20_000);
  room.heard();
  await table.tap({ type: 'giveFoul', seat: 4 }, { type: 'tapSeat', seat: 6 });
  expect([secondsOn(table), ...room.heard()]).toEqual([40, 'judge.foul', 'seat.4']);
  await room.pass(29_000);
  expect(room.heard()).toEqual([]);
  await room.pass(2000);
  expect(room.heard()).toEqual(['bell', 'tenSeconds']);
  await table.tap('stopTimer', 'startTimer');
  await room.pass(20_000);
  expect(room.heard()).toEqual(['chime', 'timeUp']);

  await table.tap('confirm');
  expect([secondsOn(table), table.is('timerRunning')]).toEqual([60, true]);
  expect(room.heard()).toEqual(['judge.speech', 'seat.2']);
});

test('undo gives a speaker back what they had left, and the next still gets a whole minute', async () => {
  const { room, table } = await at('settling', []);
  await table.tap('next');
  await room.pass(25_000);
  await table.tap('confirm');
  await room.pass(5000);
  await table.tap('undo');
  expect(secondsOn(table)).toBe(35);
  await table.tap('confirm');
  expect(secondsOn(table)).toBe(60);
});

test('a lost speech has no clock', async () => {
  const { table } = await at('speech.1', fouls(2, 3));
  await table.tap('confirm');
  expect(secondsOn(table)).toBeNull();
});

test('each tie speech has its own thirty seconds, in a second tie too', async () => {
  const five = speeches(1, { 1: 1, 2: 2, 3: 3, 4: 4, 5: 5 });
  const { room, table } = await at('vote', five);
  const clocks = [];
  for (const tally of [
    { 1: 2, 2: 2, 3: 2, 4: 2, 5: 2 },
    { 1: 5, 2: 5 }
  ]) {
    await table.tap(move(vote(tally)));
    while (table.step.name === 'tieSpeech') {
      clocks.push(secondsOn(table));
      await room.pass(12_000);
      await table.tap('next');
    }
  }
  expect(clocks).toEqual(Array(7).fill(30));
});

test('a check has one silent clock, through its answer, and a role that is out has the same', async () => {
  const { room, table } = await at('shot.mafia', [removal(7), ...speeches(1, {}, [7])]);
  const [shot, check] = night(null, 3);
  await table.tap(move(shot));
  await room.pass(4000);
  await table.tap(move(check));
  expect([table.step.name, secondsOn(table)]).toEqual(['answer', 6]);
  await room.pass(10_000);
  await table.tap('next');
  expect([table.step.name, secondsOn(table)]).toEqual(['pretend', 10]);
  await room.pass(15_000);
  expect(room.heard()).toEqual([]);
});
