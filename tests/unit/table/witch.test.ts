import { expect, test } from 'vitest';
import { askAgainAt } from '../../../src/lib/views/askAgain';
import { change, goOn, sit, stepIn, tap } from '../liveGames';

function witchAfter(...moves) {
  const roles = ['mafia', 'witch', 'maniac', 'escort', ...Array(5).fill('citizen')];
  let live = sit({ rules: 'classic', roles, moderator: 'tablet', moves });
  while (stepIn(live).awaits !== 'brew') live = goOn(live);
  return live;
}
const night = (blocked) => [
  { type: 'act', role: 'escort', target: blocked },
  { type: 'attack', target: 5 },
  { type: 'act', role: 'maniac', target: 6 }
];

test("the Witch is asked again about the victim whom she was shown, and about nobody else's target", () => {
  const doubtful = (blocked) => askAgainAt(witchAfter(...night(blocked)).position.snapshot).seats;
  expect([null, 1, 2].map(doubtful)).toEqual([[5], [], []]);
});

test.each([
  [5, null],
  [6, 6]
])('if her time runs out with the cure and seat %i tapped, she poisons %j', (seat, poison) => {
  const tapped = tap(seat)(change('tapOtherChoice')(witchAfter(...night(null))));
  expect(change('timeUp')(tapped).position.moves.at(-1)).toEqual({
    type: 'brew',
    heal: true,
    poison
  });
});
