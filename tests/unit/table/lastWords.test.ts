import { expect, test } from 'vitest';
import { phraseOf } from '../../../src/lib/messages/keys';
import { tableView } from '../../../src/lib/views/table';
import { atTable } from './room';

const pick = (type, target) => ({ type, target });
const move = (move) => ({ type: 'move', move });
const floor = (table) => tableView(table.live).floor;
const said = (table) => tableView(table.live).lines.map(({ say }) => phraseOf(say));
const at = (step, game, habits) => atTable({ ...game, progress: { step } }, habits);

const TWO_DEAD = {
  rules: 'classic',
  roles: ['mafia', 'hunter', 'maniac', ...Array(6).fill('citizen')],
  moves: [pick('attack', 6), { type: 'act', role: 'maniac', target: 2 }]
};

test.each(['host', 'tablet'])(
  "with a %s, the night's dead speak after the last shot, in seat order, once",
  async (moderator) => {
    const { table } = await at('news', { ...TWO_DEAD, moderator }, { nightWords: true });
    await table.tap('next');
    expect(table.step.awaits).toBe('blast');
    await table.tap(move(pick('blast', 9)), 'next');
    const floors = [floor(table)];
    for (const tap of [
      'next',
      'next',
      'undo',
      move({ type: 'expel', target: 4, reason: 'left' }),
      'next'
    ]) {
      await table.tap(tap);
      floors.push(floor(table));
    }
    expect([floors, table.step.name]).toEqual([[2, 6, null, 6, null, null], 'discussion']);
  }
);

test('the speeches round the table then begin from their first words', async () => {
  const game = { ...TWO_DEAD, moves: [...TWO_DEAD.moves, pick('blast', null)] };
  const { table } = await at('discussion', game, { nightWords: true, speeches: true });
  await table.tap('next');
  expect(said(table)).toEqual(['say.lastWords']);
  await table.tap('next');
  expect([floor(table), said(table).at(-1)]).toEqual([1, 'say.speeches.first']);
});

test("where the dead may not speak, the night's dead have no last words", async () => {
  const moves = [pick('protect', 9), { type: 'suspects', seats: [] }, pick('attack', 8)];
  const { table } = await at('discussion', { players: 9, moves }, { nightWords: true });
  expect(floor(table)).toBeNull();
});

/** Seat 6 is the Kamikaze. */
const TRIAL = { players: 9, moves: [pick('protect', 9), { type: 'suspects', seats: [6, 7] }] };
const count = (hands) => ({ type: 'countHands', seat: 6, hands });

test.each(['host', 'tablet'])(
  'with a %s, one who may not speak when dead does so before the vote takes effect',
  async (moderator) => {
    const { room, table: first } = await at('vote', { ...TRIAL, moderator }, { lastWords: true });
    await first.tap(count(5), 'confirm');
    expect([first.now.context.notice, first.is('timerRunning')]).toEqual([null, true]);
    first.close();
    const table = room.window();
    await table.open();
    await table.tap(move({ type: 'expel', target: 6, reason: 'oath' }), 'recount', count(1));
    expect([table.task === 'hearingLastWords', floor(table), said(table)]).toEqual([
      true,
      6,
      ['say.beforeVerdict']
    ]);
    expect(tableView(table.live).seats[5]).toMatchObject({ dead: false, card: null });
    for (const way of ['undo', 'back']) {
      await table.tap(way);
      expect([table.task === 'hearingLastWords', table.live.progress.hands]).toEqual([
        false,
        { 6: 5 }
      ]);
      await table.tap('confirm');
    }
    expect(room.stored().moves).toEqual(TRIAL.moves);
    await table.tap('confirm');
    expect(said(table)).not.toContain('say.noLastWords');
    await table.tap('next', move(pick('blast', null)));
    expect(floor(table)).toBeNull();
  }
);

test('that vote is the same move with last words on, off, or switched off in the middle of them', async () => {
  const records = [];
  for (const [before, after, taps] of [
    [false, false, 0],
    [true, true, 1],
    [true, false, 1]
  ]) {
    const { room, table } = await at('vote', TRIAL, { lastWords: before });
    await table.tap(count(5), ...Array(taps).fill('confirm'), 'pause');
    room.preferences = { lastWords: after };
    await table.tap('resume', 'confirm');
    expect(said(table).includes('say.noLastWords')).toBe(!after);
    records.push({ ...room.stored(), progress: null });
  }
  expect(records[0].moves.at(-1)).toEqual({ type: 'vote', tally: { 6: 5, 7: 4 } });
  expect(records).toEqual(Array(3).fill(records[0]));
});
