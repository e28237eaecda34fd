import { expect, test } from 'vitest';
import { phraseOf } from '../../../src/lib/messages/keys';
import { tableView } from '../../../src/lib/views/table';
import { atTable } from './room';

const pick = (type, target) => ({ type, target });
const move = (move) => ({ type: 'play.move', move });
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
    await table.tap('play.next');
    expect(table.step.awaits).toBe('blast');
    await table.tap(move(pick('blast', 9)), 'play.next');
    const floors = [floor(table)];
    for (const tap of [
      'play.next',
      'play.next',
      'play.undo',
      move({ type: 'expel', target: 4, reason: 'left' }),
      'play.next'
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
  await table.tap('play.next');
  expect(said(table)).toEqual(['say.lastWords']);
  await table.tap('play.next');
  expect([floor(table), said(table).at(-1)]).toEqual([1, 'say.speeches.first']);
});

test("where the dead may not speak, the night's dead have no last words", async () => {
  const moves = [pick('protect', 9), { type: 'suspects', seats: [] }, pick('attack', 8)];
  const { table } = await at('discussion', { players: 9, moves }, { nightWords: true });
  expect(floor(table)).toBeNull();
});
