import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readOptions } from '../../../scripts/simulate/options';
import { simulate } from '../../../scripts/simulate/run';
import { standingOf } from '../../../src/lib/record/standing';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';

const command = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/simulate/main.ts', ...args], {
    encoding: 'utf8'
  });

afterEach(() => vi.restoreAllMocks());

test('a run prints its progress and what it reached, and names what it missed', () => {
  const long = command('--games', '100', '--seed', '7');
  expect(long.status).toBe(0);
  expect(long.stderr).toContain('100 of 100 games');
  expect(long.stdout).toContain('Games: 100 (seeds 7 to 106)');
  expect(long.stdout).toMatch(/^ {2}town +[1-9]\d*$/m);
  expect(command('--games', '1').stdout).toMatch(/^ {2}missed inTheBox: start \[the rules are/m);
});

test.each([
  [['--games', '0'], '--games must be a whole number from 1'],
  [['--games', '1e3'], 'not “1e3”'],
  [['--seed=-1'], '--seed must be a whole number from 0'],
  [['--seed', '4294967296'], 'to 4294967295'],
  [['--failures='], '--failures needs the name of a file'],
  [['--gamse', '5'], "Unknown option '--gamse'"],
  [['500'], "Unexpected argument '500'"]
])('%j is refused', (args, message) => {
  expect(() => readOptions(args)).toThrow(message);
});

test('a bad flag gives the usage and status 2, with no stack trace', () => {
  const { status, stderr } = command('--games');
  expect(status).toBe(2);
  expect(stderr).toContain('Usage: npm run simulate');
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  ['nobody dies twice', (game) => ({ ...game, deaths: [...game.deaths, ...game.deaths] })],
  ['a card stays with its seat', (game) => ({ ...game, roles: game.roles.map(() => 'citizen') })],
  ['the calendar moves on by one round at most', (game) => ({ ...game, round: game.round + 2 })],
  [
    'the dice are lost',
    () => {
      throw new Error('the dice are lost');
    }
  ]
])('a bug planted in the vote (%s) is written as a record that replays to it', (failure, bug) => {
  const { play } = rulesOf({ rules: 'classic' });
  const planted = vi
    .spyOn(rulesOf({ rules: 'classic' }), 'play')
    .mockImplementation((game, move) =>
      move.type === 'vote' ? bug(play(game, move)) : play(game, move)
    );
  vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const failures = join(mkdtempSync(join(tmpdir(), 'simulate-')), 'failures.json');

  expect(simulate({ games: 6, seed: 1, failures, help: false })).toBe(1);

  planted.mockRestore();
  const [record] = JSON.parse(readFileSync(failures, 'utf8'));
  expect(record.title).toContain(failure);
  expect(record.moves.at(-1).type).toBe('vote');
  expect(standingOf(record)).toHaveProperty('standing');
});
