import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/lib/transfer/files/json';
import { MAX_FILE_MB, readFile, writeBackup } from '../../../src/lib/transfer/files/file';
import { admit } from '../../../src/lib/transfer/files/importCheck';
import { asSaved, MAX_MOVES } from '../../../src/lib/record/record';
import backup from '../../frozen/format-1/backup.json';

const faultIn = (text) => readFile(Buffer.from(text)).fault;
const listOf = (count, item) => `[${Array(count).fill(item).join()}]`;

test.each([
  ['a comma too many', '{\n  "a": [1, 2,]\n}', 'notJson', { line: 2, column: 14, found: '"]"' }],
  ['a missing comma', '\r\n\r\n{"a": 1\r\n "b": 2}', 'notJson', { line: 4, column: 2 }],
  ['typographer’s quotes', '{“a”: 1}', 'notJson', { line: 1, column: 2, found: '"“"' }],
  ['a line break in a name', '["😀\nb"]', 'notJson', { line: 1, column: 4, found: '"\\n"' }],
  ['two files in one', '{}\r{}', 'notJson', { line: 2, column: 1 }],
  ['a comment', '{} // mine', 'notJson', { line: 1, column: 4, found: '"/"' }],
  ['a web page', '<!doctype html>', 'notJson', { line: 1, column: 1, found: '"<"' }],
  ['half a file', '{"players":\n[{"name":"An', 'jsonCutShort', { line: 2, column: 13 }]
])('%s is named with its line and column', (_, text, says, values) =>
  expect(faultIn(text)).toMatchObject({ says: `fault.${says}`, values })
);

test('a text is read exactly if JSON.parse reads it, and to the same games', () => {
  const marks = fc.constantFrom(...'{}[]",:\\ \n\t\0-+.0eEu1tx', '');
  const seen = { read: 0, refused: 0 };
  fc.assert(
    fc.property(fc.array(fc.json({ maxDepth: 2 })), fc.nat(), marks, (items, place, mark) => {
      const clean = `[${items.join(' ,\n')}]`;
      const at = 1 + (place % (clean.length - 1));
      const bytes = Buffer.from(clean.slice(0, at) + mark + clean.slice(at + (place % 2)));
      const { contents, fault } = readFile(bytes);
      seen[fault ? 'refused' : 'read']++;
      if (fault) expect(() => JSON.parse(bytes.toString())).toThrow();
      else expect([...contents.games]).toEqual(JSON.parse(bytes.toString()));
    }),
    { seed: 1, numRuns: 3000 }
  );
  expect(Math.min(seen.read, seen.refused)).toBeGreaterThan(300);
});

test.each([
  ['fileTooDeep', LIMITS.depth, (count) => '['.repeat(count) + ']'.repeat(count)],
  ['tooManyGames', LIMITS.games, (count) => listOf(count, '{}')],
  ['tooManyGames', LIMITS.games, (count) => `{"format":1,"games":${listOf(count, '0')}}`],
  ['tooManyValues', LIMITS.values, (count) => `[${listOf(count - 1, '0')}]`],
  ['tooManyValues', LIMITS.values, (count) => `{"moves":${listOf(count - 2, '0')}}`],
  [
    'tooManyObjects',
    LIMITS.containers,
    (count) => `[${Array(5).fill(listOf(599_990, '{}'))},${listOf(count - 2_999_957, '[]')}]`
  ]
])('%s begins one past %i', (says, max, fileOf) => {
  expect(faultIn(fileOf(max))).toBeUndefined();
  expect(faultIn(fileOf(max + 1))).toEqual({ says: `fault.${says}`, values: { max } });
});

test('a full backup of the smallest or the densest games is within the limits', () => {
  const stored = (seats, moves) => {
    const players = Array.from({ length: seats }, (_, seat) => ({
      name: seat.toString(36),
      role: seat ? 'citizen' : 'mafia'
    }));
    const { record } = admit({ format: 1, rules: 'classic', players, moves: [] });
    return asSaved({ ...record, moves }, 'a', '2026-01-01');
  };
  const nights = (tally) =>
    Array(MAX_MOVES / 2)
      .fill([
        { type: 'attack', target: 2 },
        { type: 'vote', tally }
      ])
      .flat();
  const count = (value, counts) =>
    typeof value === 'object' && value
      ? Object.values(value).reduce((sum, inner) => sum + count(inner, counts), 1)
      : counts;
  const everyone = Object.fromEntries(Array.from({ length: 30 }, (_, seat) => [seat + 1, 1]));

  for (const game of [stored(4, []), stored(4, nights({})), stored(30, nights(everyone))]) {
    const inOneFile = (MAX_FILE_MB * 2 ** 20) / JSON.stringify(game).length;
    expect(inOneFile).toBeLessThan(LIMITS.games);
    expect(inOneFile * count(game, 0)).toBeLessThan(LIMITS.containers);
    expect(count(game, 1)).toBeLessThan(LIMITS.values);
    const [text] = writeBackup({ ...backup, games: [game] });
    expect(readFile(Buffer.from(text)).contents.games[0].moves).toEqual(game.moves);
  }
});
