import { expect, test } from 'vitest';
import { seeded } from '../../../src/lib/engine/chance';
import { planSeating } from '../../../src/lib/tournament/seating';
import { equalRounds, hasEqualGames, shapeOf } from '../../../src/lib/tournament/seating/request';
import { fairnessOf } from '../../../src/lib/tournament/seating/fairness';
import { upTo } from '../../../src/lib/tournament/seating/grid';
import { seeds } from '../../helpers/seeds';

const request = (players, tables, rounds, more = {}) => ({
  players,
  seats: 10,
  tables,
  rounds,
  apart: [],
  before: [],
  ...more
});
const fairness = (asked, seed) =>
  fairnessOf(
    [...asked.before, ...planSeating(asked, seed).flat()],
    upTo(asked.players),
    asked.apart
  );

/** The most rounds running that anyone sits out. */
const longestRestIn = (plan, players) =>
  Math.max(
    ...upTo(players).flatMap((player) =>
      plan
        .map((tables) => (tables.flat().includes(player) ? ' ' : 'r'))
        .join('')
        .split(' ')
        .map(({ length }) => length)
    )
  );

test('fairness is counted from the plan', () => {
  const games = [[...'abc'], [...'adb'], [...'abe']];
  expect(fairnessOf(games, [...'abcde'], [[...'cd'], [...'db']])).toEqual({
    games: [1, 3],
    meetings: 3,
    sameSeat: 3,
    together: [[...'db']]
  });
});

test('40 players in 12 rounds meet at most 4 times, have a seat at most twice, and are kept apart', () => {
  const asked = request(40, 4, 12, {
    apart: [
      [0, 1],
      [0, 2],
      [1, 2],
      [7, 30]
    ]
  });
  for (const seed of upTo(seeds(1, 8)))
    expect(fairness(asked, seed)).toEqual({
      games: [12, 12],
      meetings: 4,
      sameSeat: 2,
      together: []
    });
});

test('ten players in ten games take each seat once', () => {
  for (const seed of upTo(seeds(5, 200)))
    expect(fairness(request(10, 1, 10), seed).sameSeat).toBe(1);
});

test('any plan seats nobody twice in a round, lets nobody fall two games behind, and evens out the seats', () => {
  for (const seed of upTo(seeds(4, 80))) {
    const draw = seeded(seed);
    const players = 10 + draw(25);
    const asked = request(players, 1 + draw(Math.floor(players / 10)), 1 + draw(14));
    const plan = planSeating(asked, seed);
    for (const [round, tables] of plan.entries()) {
      expect(new Set(tables.flat()).size).toBe(shapeOf(asked).tables[round] * 10);
      const { games } = fairnessOf(plan.slice(0, round + 1).flat(), upTo(players), []);
      expect(games[1] - games[0]).toBeLessThanOrEqual(1);
    }
    const { games, sameSeat } = fairnessOf(plan.flat(), upTo(players), []);
    expect(games).toEqual(shapeOf(asked).games);
    expect(longestRestIn(plan, players)).toBeLessThanOrEqual(
      Math.floor(players / (10 * asked.tables))
    );
    expect(sameSeat).toBe(Math.ceil(games[1] / 10));
  }
});

test.each([
  [15, 9, 1, 5],
  // With single rests only one player a round can change groups, so some pair meets five times.
  [19, 10, 1, 5],
  // With single rests the same two groups would take turns.
  [20, 10, 2, 4]
])(
  '%i players at one table for %i rounds rest at most %i running, and meet at most %i times',
  (players, rounds, rest, meetings) => {
    const plan = planSeating(request(players, 1, rounds), 1);
    expect(longestRestIn(plan, players)).toBe(rest);
    expect(fairnessOf(plan.flat(), upTo(players), [])).toMatchObject({ meetings, sameSeat: 1 });
  }
);

test('whoever sat out the last round that is kept plays the first of a new plan', () => {
  for (const seed of upTo(4)) {
    const kept = planSeating(request(15, 1, 3), seed);
    const resting = upTo(15).map((player) => Number(!kept[2][0].includes(player)));
    const more = planSeating(request(15, 1, 3, { before: kept.flat(), resting }), seed);
    expect(longestRestIn([...kept, ...more], 15)).toBe(1);
  }
});

test('the last round is cut short for equal games, or else the nearest rounds that share out are offered', () => {
  expect(shapeOf(request(25, 2, 3))).toEqual({ tables: [2, 2, 1], games: [2, 2] });
  expect(hasEqualGames(shapeOf(request(13, 1, 20)))).toBe(false);
  expect(equalRounds(request(13, 1, 20), 60)).toEqual([13, 26]);
});

test('a pair that cannot be kept apart is reported, and one that can sit out in turn is', () => {
  expect(fairness(request(10, 1, 2, { apart: [[3, 4]] }), 1).together).toEqual([[3, 4]]);
  expect(
    fairness(
      request(20, 1, 4, {
        apart: [
          [3, 4],
          [5, 6]
        ]
      }),
      1
    ).together
  ).toEqual([]);
});

test('after a dropout, the new rounds even out the games and seats of the old', () => {
  const played = planSeating(request(21, 2, 10), 1)
    .slice(0, 3)
    .flat();
  const before = played.map((game) => game.map((player) => (player === 20 ? -1 : player)));
  const { games, sameSeat } = fairness(request(20, 1, 7, { before }), 1);
  expect(games[1] - games[0]).toBeLessThanOrEqual(1);
  expect(sameSeat).toBe(1);
});
