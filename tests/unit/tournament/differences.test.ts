import { beforeAll, expect, test, vi } from 'vitest';
import { loadMessages, t } from '../../../src/lib/messages/index.svelte';
import { admit } from '../../../src/lib/transfer/files/importCheck';
import { differencesOf } from '../../../src/routes/(app)/settings/differences';
import { playedGame } from '../../browser/helpers/files';
import { faultFile } from './support';

beforeAll(() => {
  vi.stubGlobal('document', { documentElement: {} });
  return loadMessages('en');
});

const [BEFORE, AFTER] = ['undo-before', 'undo-after'].map(
  (name) => admit(faultFile(name).tournament.stages[0].games[1]).record
);
const between = (here, there) => differencesOf(here, there, []);

test('a foul that was added, and changes no points, is shown', () =>
  expect(between(BEFORE, AFTER)).toEqual([
    [t('difference.moves'), '26', '27'],
    [
      t('difference.move', { move: 26 }),
      expect.any(String),
      expect.stringContaining(AFTER.players[7].name)
    ]
  ]));

test('so are two counts of one vote, and a house rule', () => {
  const moves = BEFORE.moves.with(-1, { type: 'vote', tally: { 7: 5, 9: 2 } });
  expect(between(BEFORE, { ...BEFORE, moves })).toEqual([
    [expect.any(String), expect.stringContaining('7:4'), expect.stringContaining('7:5')]
  ]);
  expect(
    between(BEFORE, { ...BEFORE, options: { ...BEFORE.options, threeOfNine: false } })
  ).toHaveLength(1);
});

test('a game with no points shows its differences too', () =>
  expect(between(playedGame({ seed: 1 }), playedGame({ seed: 2 })).at(-1)[0]).toMatch(
    /^Move \d+$/
  ));

test('while either copy is not over, no card and no move is shown', () => {
  const players = AFTER.players.map((each, at) => ({
    ...each,
    role: AFTER.players.at(at - 1).role
  }));
  expect(between(BEFORE, { ...AFTER, players, status: 'playing' })).toEqual([
    [t('difference.status'), t('import.finished'), t('import.playing')]
  ]);
});
