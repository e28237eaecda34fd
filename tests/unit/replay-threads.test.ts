import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sharesOf } from '../../src/cli/threads';

test.each([
  [0, 8, [0]],
  [499, 8, [499]],
  [501, 8, [251, 250]],
  [2000, 1, [2000]],
  [2000, 64, [500, 500, 500, 500]]
])('%i games on %i cores are shared as %j', (games, cores, sizes) => {
  expect(sharesOf(games, cores).map(({ from, to }) => to - from)).toEqual(sizes);
});

test('a long file is printed in order, and a bad game in its last share sets the status', () => {
  const folder = mkdtempSync(join(tmpdir(), 'replay-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const players = ['mafia', ...Array(7).fill('citizen')].map((role, seat) => ({
    name: `P${seat}`,
    role
  }));
  const targets = [...Array.from({ length: 500 }, (_, index) => 2 + (index % 7)), 99];
  const games = targets.map((target) => ({
    format: 1,
    rules: 'classic',
    players,
    moves: [{ type: 'attack', target }]
  }));
  const file = join(folder, 'games.json');
  writeFileSync(file, JSON.stringify(games));

  const { status, stdout } = spawnSync(process.execPath, ['dist/cli/main.js', 'replay', file], {
    encoding: 'utf8'
  });
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.map(({ deaths, error }) => (error ? 99 : deaths[0].seat))).toEqual(targets);
  expect(status).toBe(1);
});
