import { expect, test } from 'vitest';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { admit, withTrueOutcome } from '../../../src/lib/transfer/files/importCheck';
import { ImportPlan } from '../../../src/lib/transfer/files/importPlan';
import { readRecord } from '../../../src/lib/record/record';
import impossible from '../../faults/impossible-outcome.json';
import wrong from '../../faults/wrong-outcome.json';
import { playedGame } from '../../helpers/club';
import { readFileSync } from 'node:fs';

const TRUE = { result: { side: 'town', winners: [2, 3, 4] }, deaths: [{ seat: 1, cause: 'vote' }] };
const DAMAGED = { ...wrong, moves: [{ type: 'save', target: 1 }] };

function planOf(games, onDevice = []) {
  const plan = new ImportPlan(new Map(onDevice.map((game) => [game.id, game])));
  for (const game of games) plan.add(game);
  return plan;
}

test('the moves overrule an outcome, and the import says so', () => {
  const tooLate = { ...wrong, id: 'late', moves: [...wrong.moves, { type: 'attack', target: 2 }] };
  const right = { ...wrong, id: 'right', outcome: { ...TRUE, note: 'kept' } };
  const plan = planOf([wrong, tooLate, impossible, right]);
  expect(plan.fresh.map(({ status, outcome }) => [status, outcome])).toEqual([
    ['finished', TRUE],
    ['finished', TRUE],
    ['playing', undefined],
    ['finished', right.outcome]
  ]);
  expect(plan.overruled).toBe(3);
});

const won = (side, ...winners) => ({ ...TRUE, result: { side, winners } });
const died = (...deaths) => ({ ...TRUE, deaths: deaths.map(([seat, cause]) => ({ seat, cause })) });

test.each([
  ['another game’s side', won('clan', 1)],
  ['a winner twice', won('town', 2, 2, 3, 4)],
  ['a winner from the side that lost', won('town', 1, 2, 3, 4)],
  ['half of the side that won', won('town', 2)],
  ['a winner who is not at the table', won('town', 2, 3, 4, 5)],
  ['two deaths of one player', died([1, 'vote'], [1, 'mafia'])],
  ['a death at seat 0', died([0, 'vote'])],
  ['another game’s cause', died([1, 'duel'])]
])('a damaged game does not keep an outcome with %s', (_, outcome) => {
  expect(admit({ ...DAMAGED, outcome: TRUE }).record.outcome).toEqual(TRUE);
  expect(admit({ ...DAMAGED, outcome }).error.move).toBe(0);
  expect(withTrueOutcome({ ...DAMAGED, outcome })).toEqual({ ...DAMAGED, outcome: undefined });
});

test('a game that has lost its last moves keeps its outcome, unless those left tell another story', () => {
  const cut = (saved) => ({
    ...wrong,
    outcome: TRUE,
    moves: [wrong.moves[0], { type: 'save', target: saved }]
  });
  expect(admit(cut(3)).record).toMatchObject({ status: 'finished', outcome: TRUE });
  expect(admit(cut(2)).record).toMatchObject({ status: 'playing', outcome: undefined });
  expect(withTrueOutcome(cut(2))).toMatchObject({ status: 'abandoned', outcome: undefined });
});

test.each(RULE_SETS)('every outcome that $id comes to is possible', ({ id, endings }) => {
  const games = Array.from({ length: 400 }, (_, seed) => playedGame(seed, { rules: id }));
  for (const game of games) expect(readRecord(game).record.outcome).toEqual(game.outcome);
  const sides = new Set(games.map(({ outcome }) => outcome.result.side));
  expect(sides.size).toBeGreaterThanOrEqual(Math.min(endings.length, 2));
});

test('a stored game is mended only if its outcome is wrong', () => {
  expect(withTrueOutcome(wrong)).toEqual({ ...wrong, outcome: TRUE });
  for (const stored of [{ ...wrong, outcome: TRUE }, DAMAGED, { ...wrong, format: 99 }, null])
    expect(withTrueOutcome(stored)).toBeNull();
});

test('an id that no address can hold gives way to one that is the same at every import', () => {
  const half = JSON.parse(readFileSync('tests/faults/surrogate-id.json', 'utf8'));
  const file = [half, { ...half, id: '\udc00' }, { ...half, id: 'x'.repeat(1e5) }];
  const { fresh } = planOf([...file, { ...half, id: '😀 #1' }]);
  const hash = expect.stringMatching(/^[\da-f]{32}$/);
  expect(fresh.map(({ id }) => id)).toEqual([hash, hash, hash, '😀 #1']);
  expect(planOf(file, fresh).known).toBe(3);
  expect(planOf([half], [admit(half).record]).known).toBe(1);
});
