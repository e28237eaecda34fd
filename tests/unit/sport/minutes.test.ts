import { expect, test } from 'vitest';
import { judgeView } from '../../../src/lib/views/hosting/judge';
import { storyOf } from '../../../src/lib/views/story';
import { tableView } from '../../../src/lib/views/table';
import { fouls, night, removal, speeches, SPORT, sportGame, vote } from '../../helpers/sport';
import { screens, sit, stepIn } from '../liveGames';

/** Who went out in each day and night, and what else is told of it. */
const chaptersOf = (moves) =>
  storyOf(sportGame({ moves }))
    .chapters.filter(({ round }) => round > 0)
    .map(({ phase, round, happenings }) => [
      `${phase} ${round}`,
      ...happenings.flatMap((each) => (each.kind === 'death' ? each.seat : (each.line?.say ?? [])))
    ]);

const CANCELLED = 'sport:story.cancelled';
const dayOne = [...speeches(1, { 1: 2, 3: 4 }), vote({ 2: 9, 4: 1 })];

test.each([
  ['a grave foul', [removal(5)]],
  ['a fourth foul', fouls(5, 4)]
])("%s during the last words is the day's, and cancels the next day's vote", (_, sanction) => {
  const moves = [...dayOne, ...sanction, ...night(null), ...speeches(3, { 3: 8, 4: 9 }, [2, 5])];
  expect(chaptersOf(moves)).toEqual([['day 1', 2, 5], ['night 1'], ['day 2', CANCELLED]]);
});

test("a removal that ends the game during the last words is the day's too", () => {
  const moves = [...dayOne, removal(1), removal(3), removal(4)];
  expect(chaptersOf(moves)).toEqual([['day 1', 2, 1, 3, 4]]);
});

test('a vote that a removal cancels halfway is said to be cancelled', () => {
  const moves = [...speeches(1, { 1: 2, 3: 4 }), vote({ 2: 5, 4: 5 }), removal(6)];
  expect(chaptersOf(moves)).toEqual([['day 1', 6, CANCELLED]]);
});

test('when a shot ends the game, the morning is a new day with no nominees', () => {
  const moves = [...dayOne, removal(1), removal(3), { type: 'attack', target: 4 }];
  const morning = [...screens(sit({ ...SPORT, moves }), () => null)].filter((live) =>
    ['news', 'dyingWords'].includes(stepIn(live).name)
  );
  expect(morning.map((live) => [tableView(live).round, judgeView(live, true).nominees])).toEqual(
    Array(2).fill([2, { seats: [], note: null }])
  );
});
