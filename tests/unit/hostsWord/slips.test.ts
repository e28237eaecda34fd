import { expect, test } from 'vitest';
import { lineageOfGame } from '../../../src/lib/record/versions/game';
import { kinship } from '../../../src/lib/record/versions/lineage';
import { stepId } from '../../../src/lib/record/position';
import { standingOf } from '../../../src/lib/record/standing';
import { consequencesOf, otherSeatsFor, slipsAt } from '../../../src/lib/views/hosting/slips';
import { tableView } from '../../../src/lib/views/table';
import { fouls, night, removal, speeches, SPORT, vote } from '../../helpers/sport';
import { sit } from '../liveGames';
import { atTable } from '../table/room';

const correct = (index, seat) => ({ type: 'correctMove', index, seat });
const counts = (table) =>
  tableView(table.live)
    .seats.map((seat) => seat.fouls)
    .join('');
const stepOf = (table) => stepId(table.live.position.snapshot);
const slipAt = (live, index) => slipsAt(live).find(({ move }) => move?.index === index);
const DAY_ONE = speeches(1, { 1: 5, 2: 6 });
/** Seat 4 got a foul in the second speech, and the fourth is under way. */
const FOULED = [DAY_ONE[0], ...fouls(4), ...DAY_ONE.slice(1, 3)];

test.each([
  ['given to another seat', 5, '0000100000', FOULED.with(1, fouls(5)[0])],
  ['taken back', null, '0000000000', FOULED.toSpliced(1, 1)]
])('a foul of two speeches ago is %s, and the speech runs on', async (_, seat, after, moves) => {
  const { room, table } = await atTable({ ...SPORT, moves: FOULED });
  await table.tap('startTimer', { type: 'tapSeat', seat: 7 });
  await room.pass(20_000);
  const { timer } = table.now.context;
  expect(timer.since).not.toBeNull();

  await table.tap(correct(1, seat));
  expect([stepOf(table), counts(table), table.live.progress.picks]).toEqual([
    'speech.4',
    after,
    [7]
  ]);
  expect([table.now.context.timer, room.stored().moves]).toEqual([timer, moves]);

  await table.tap('confirm');
  table.close();
  const again = room.window();
  await again.open();
  await again.tap('undo', 'undo');
  expect([stepOf(again), room.stored().moves]).toEqual(['speech.4', FOULED]);
  expect(again.now.context.notice.done.of).toEqual({ says: 'did.slip' });
  await again.tap('redo');
  expect(room.stored().moves).toEqual(moves);
  await again.tap('redo');
  expect(room.stored().moves).toEqual([...moves, { type: 'nominate', by: 4, target: 7 }]);
});

test('a foul that goes to the speaker counts as given in their speech, and one that leaves them does not', async () => {
  const { room, table } = await atTable({ ...SPORT, moves: FOULED });
  await table.tap(correct(1, 2));
  expect(room.stored().moves[1]).toEqual({ type: 'foul', by: 2, speaking: true });
  await table.tap(correct(1, 3));
  expect(room.stored().moves[1]).toEqual({ type: 'foul', by: 3 });
});

test('a nomination is changed, taken back, or given to a speech that had none', async () => {
  const { table } = await atTable({ ...SPORT, moves: DAY_ONE.slice(0, 5) });
  await table.tap(correct(0, 8), correct(1, null), correct(2, 9));
  expect(table.live.position.snapshot.context.game.nominees).toEqual([8, 9]);
  expect(otherSeatsFor(table.live, slipAt(table.live, 2))).toEqual([1, 2, 3, 4, 5, 6, 7, 10]);
});

test('a tap on a seat that a correction has just nominated is dropped, though the screen still offers it', async () => {
  const { table } = await atTable({ ...SPORT, moves: DAY_ONE.slice(0, 3) });
  table.send(correct(2, 9));
  await table.tap({ type: 'tapSeat', seat: 9 });
  expect(table.live.progress.picks).toBeNull();
});

test('where a later move would not hold, it is named and nothing changes', async () => {
  const moves = [...DAY_ONE, vote({ 5: 6, 6: 4 })];
  const { room, table } = await atTable({ ...SPORT, moves });
  const inTheWay = (seat) => consequencesOf(table.live, slipAt(table.live, 0), seat).inTheWay;
  expect(inTheWay(7)).toEqual({ done: { says: 'did.vote' }, phase: 'day', round: 1 });
  expect(inTheWay(6).done).toMatchObject({ by: 2 });
  await table.tap(correct(0, 7), correct(10, 7), correct(99, null));
  expect(room.stored().moves).toEqual(moves);
});

test('the judge is told who would be out or back, and whether the step would change', () => {
  const moves = [...fouls(1, 3), ...fouls(9, 4)];
  const live = sit({ ...SPORT, moves, progress: { step: 'speech.1' } });
  const of = (seat) => consequencesOf(live, slipAt(live, 4), seat);
  expect(of(null)).toEqual({ inTheWay: null, out: [], back: [9], leavesStep: false });
  expect(of(1)).toEqual({ inTheWay: null, out: [1], back: [9], leavesStep: true });
});

test("a foul can go to tonight's victim as to anyone, so the list tells nobody who was shot", () => {
  const moves = [...speeches(1), night(3)[0], ...fouls(4), night(3)[1]];
  const live = sit({ ...SPORT, moves });
  const slip = slipAt(live, 11);
  expect(otherSeatsFor(live, slip)).toContain(3);
  expect(consequencesOf(live, slip, 3)).toEqual(consequencesOf(live, slip, 5));
});

test('a correction to a finished game makes a later version of it', async () => {
  const moves = [...fouls(4), removal(8), removal(9), removal(10)];
  const { room, table } = await atTable({ ...SPORT, moves, status: 'finished' });
  const before = lineageOfGame(room.stored());
  await table.tap(correct(0, 5));
  expect([room.stored().status, standingOf(room.stored()).standing.fouls[4]]).toEqual([
    'finished',
    1
  ]);
  expect(kinship(before, lineageOfGame(room.stored()))).toBe('later');
});

const AZERBAIJANI = [
  { type: 'protect', target: 9 },
  { type: 'nominate', by: 1, target: 5 },
  { type: 'suspects', seats: [] },
  { type: 'attack', target: null }
];

test.each([
  ['host', 6],
  ['tablet', 5]
])(
  "yesterday's Azerbaijani nomination is corrected only by a host: %s",
  async (moderator, target) => {
    const progress = { step: 'discussion' };
    const { room, table } = await atTable({ moves: AZERBAIJANI, moderator, progress });
    await table.tap(correct(1, 6));
    expect([stepOf(table), room.stored().moves[1].target]).toEqual(['discussion', target]);
  }
);

test('a warning is moved to another seat in one change, which can be undone', async () => {
  const game = { moves: AZERBAIJANI, progress: { step: 'discussion', warnings: { 2: 2 } } };
  const { table } = await atTable(game, { warnings: true });
  expect(slipsAt(table.live)[0]).toEqual({ done: { says: 'slip.warning', seats: [2] }, seat: 2 });
  await table.tap({ type: 'moveWarning', from: 2, seat: 3 });
  expect(table.live.progress.warnings).toEqual({ 2: 1, 3: 1 });
  await table.tap('undo');
  expect(table.live.progress.warnings).toEqual({ 2: 2 });
});
