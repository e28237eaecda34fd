import { expect, test } from 'vitest';
import { admit, idFor } from '../../../src/lib/transfer/files/importCheck';
import { ImportPlan } from '../../../src/lib/transfer/files/importPlan';
import { recordOf, resume } from '../../../src/lib/record/liveGame';

const BARE = {
  format: 1,
  rules: 'classic',
  players: ['mafia', 'doctor', 'citizen', 'citizen'].map((role, seat) => ({
    name: `P${seat}`,
    role
  })),
  moves: [
    { type: 'attack', target: 3 },
    { type: 'save', target: 3 },
    { type: 'vote', tally: { 1: 3, 2: 1 } }
  ]
};
const OUTCOME = {
  result: { side: 'town', winners: [2, 3, 4] },
  deaths: [{ seat: 1, cause: 'vote' }]
};
const HALF = { ...BARE, moves: BARE.moves.slice(0, 2) };
const ILLEGAL = { ...BARE, moves: [{ type: 'save', target: 1 }] };
const FINISHED = { status: 'finished', outcome: OUTCOME };
const PLAYING = { status: 'playing', outcome: undefined };
const STRANGER = { ...OUTCOME, deaths: [{ seat: 9, cause: 'vote' }] };

test.each([
  ['a bare record that has ended is finished', BARE, FINISHED],
  ['a bare record that has not is being played', HALF, PLAYING],
  ['a game whose end is yet to be announced is too', { ...BARE, status: 'playing' }, PLAYING],
  ['an abandoned game stays so', { ...HALF, status: 'abandoned' }, { status: 'abandoned' }],
  [
    'a finished game that no longer replays keeps its outcome',
    { ...ILLEGAL, ...FINISHED },
    FINISHED
  ],
  ['a game is not finished by saying so', { ...HALF, status: 'finished' }, PLAYING],
  [
    'an outcome about a seat that is not there is replayed',
    { ...BARE, outcome: STRANGER },
    FINISHED
  ]
])('%s', (_, value, expected) => expect(admit(value).record).toMatchObject(expected));

test('a finished game with no stored step is still finished after it is opened', () => {
  const { live } = resume(admit(BARE).record);
  expect(recordOf(live, '2026-01-01T00:00:00.000Z')).toMatchObject(FINISHED);
});

test('a field nested too deep to store is refused', () => {
  const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
  expect(admit({ ...BARE, deep }).error.fault.says).toBe('fault.tooDeep');
});

function sorted(onDevice, file) {
  const plan = new ImportPlan(new Map(onDevice.map((game) => [game.id, game])));
  for (const game of file) plan.add(game);
  return [
    ...plan.fresh.map(() => 'fresh'),
    ...plan.clashes.map(() => 'clash'),
    ...Array(plan.known).fill('known'),
    ...plan.refusals.map(({ fault }) => fault.says.replace('fault.', ''))
  ].join(' ');
}

const KEPT = { ...BARE, ...FINISHED, id: 'a', startedAt: '2026-03-07T19:00:00.000Z' };
const RESPELT = {
  ...BARE,
  options: { doctorSelfSave: true, loversDieTogether: true },
  moves: BARE.moves.with(2, { tally: { 1: 3, 2: 1, 3: 0 }, type: 'vote' })
};
const PLAYED_ON = { ...KEPT, id: idFor(admit(HALF).record) };

test.each([
  ['the same game', [KEPT], [KEPT], 'known'],
  ['the same game with no id, spelt otherwise', [KEPT], [RESPELT], 'known'],
  ['the same moves on another evening', [KEPT], [{ ...BARE, startedAt: '2026-04-01' }], 'fresh'],
  ['the same moves under another id', [KEPT], [{ ...KEPT, id: 'b' }], 'fresh'],
  ['a game twice in a file', [], [KEPT, KEPT, BARE, HALF, HALF], 'fresh fresh known known known'],
  ['a game with no id that was played on since', [PLAYED_ON], [HALF], 'clash'],
  ['another state of a game', [KEPT], [{ ...HALF, id: 'a' }], 'clash'],
  ['a good copy of a damaged game', [{ id: 'a' }], [KEPT], 'clash'],
  ['an old copy of a newer game', [{ ...KEPT, format: 99 }], [KEPT], 'newerHere'],
  ['two games with one id', [], [KEPT, { ...HALF, id: 'a' }], 'fresh repeatedId'],
  ['an unfinished game with an illegal move', [], [ILLEGAL], 'notAwaited']
])('importing %s', (_, onDevice, file, expected) => expect(sorted(onDevice, file)).toBe(expected));
