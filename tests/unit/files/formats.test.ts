import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { readFile, writeBackup } from '../../../src/lib/transfer/files/file';
import { newestFormat } from '../../../src/lib/record/format';
import { recordOf, resume } from '../../../src/lib/record/liveGame';
import { readRecord } from '../../../src/lib/record/record';
import { standingOf } from '../../../src/lib/record/standing';
import { savedGame } from '../../helpers/games';

// A later release of Classic, with a role, a move and two house rules of the next format.
const rules = rulesOf({ rules: 'classic' });
const today = { ...rules };
const NEXT = newestFormat() + 1;
const GAME = savedGame({ rules: 'classic', roles: ['mafia', 'citizen', 'citizen', 'citizen'] });
const { games: FROZEN } = JSON.parse(readFileSync('tests/frozen/format-1/backup.json', 'utf8'));
const standings = FROZEN.map(standingOf);

beforeAll(() => {
  Object.assign(rules, {
    roles: today.roles.map((role) => (role.id === 'miller' ? { ...role, since: NEXT } : role)),
    moves: { ...today.moves, expel: { ...today.moves.expel, since: NEXT } },
    options: {
      ...today.options,
      bread: { kind: 'choice', default: 'white', choices: { white: '', rye: '' }, since: NEXT },
      loaves: { kind: 'number', default: 1, min: 1, max: 3, since: NEXT }
    },
    begin: (setup) => ({
      ...today.begin(setup),
      options: { bread: 'white', loaves: 1, ...setup.options }
    })
  });
});
afterAll(() => void Object.assign(rules, today));

const written = (record) => recordOf(resume(readRecord(record).record).live, '');
const miller = GAME.players.with(3, { name: 'Bo', role: 'miller' });
const leaving = [
  { type: 'attack', target: null },
  { type: 'expel', target: 2, reason: 'left' }
];

test('every frozen save replays as before, and is written again as format 1, without the new options', () => {
  expect(newestFormat()).toBe(NEXT);
  expect(FROZEN.map(standingOf)).toEqual(standings);
  for (const game of FROZEN) {
    const { format, options, moves } = written(game);
    expect({ format, options, moves }).toEqual({
      format: 1,
      options: game.options,
      moves: game.moves
    });
  }
});

test.each([
  ['role', { players: miller }, null],
  ['choice', { options: { bread: 'rye' } }, null],
  ['number', { options: { loaves: 3 } }, null],
  ['move', { moves: leaving }, 1]
])(
  'a new %s raises the format of a record, and is an error in an older one',
  (_, content, move) => {
    expect(written({ ...GAME, ...content, format: NEXT })).toMatchObject({
      ...content,
      format: NEXT
    });
    expect(standingOf({ ...GAME, ...content }).error).toMatchObject({
      move,
      fault: { says: 'fault.needsFormat' }
    });
  }
);

test('a record that an older format would hold is read, and written in that', () => {
  expect(written({ ...GAME, format: NEXT, options: { loaves: 1 } })).toMatchObject({
    format: 1,
    options: GAME.options
  });
});

test.each([
  { bread: 'cake' },
  { bread: 'constructor' },
  { loaves: 4 },
  { loaves: 1.5 },
  { loaves: '2' }
])('the house rule %j is outside what is declared', (options) =>
  expect(readRecord({ ...GAME, format: NEXT, options }).fault.says).toBe('fault.badField')
);

test('a format beyond the newest is refused, and a backup has the lowest that holds its games', () => {
  expect(readRecord({ ...GAME, format: NEXT + 1 }).fault.values).toEqual({
    format: NEXT + 1,
    known: NEXT
  });
  const backups = [[GAME], [GAME, { ...GAME, format: NEXT }], [GAME, { format: 99 }]].map(
    (games) => writeBackup({ games })[0]
  );
  expect(backups.map((text) => JSON.parse(text).format)).toEqual([1, NEXT, 1]);
  expect(backups.map((text) => readFile(Buffer.from(text)).contents.games.length)).toEqual([
    1, 2, 2
  ]);
});
