// Shows how the time to read a file grows with its moves and its games, up to the stated limits.
import { readFile } from '../../src/lib/record/file';
import { ImportPlan } from '../../src/lib/record/importPlan';
import { seeded } from '../../src/lib/engine/chance';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { randomSetup } from '../../src/lib/simulation/random';

const ROLES = ['mafia', 'citizen', 'citizen', 'citizen'];
const IDLE_ROUND = [
  { type: 'attack', target: null },
  { type: 'vote', tally: {} }
];

const longGame = (moves: number): unknown => ({
  format: 1,
  rules: 'classic',
  players: ROLES.map((role, seat) => ({ name: `P${seat}`, role })),
  moves: Array.from({ length: moves }, (_, index) => IDLE_ROUND[index % 2])
});

const draw = seeded(1);
const samples = Array.from({ length: 50 }, () =>
  [...randomGame(randomSetup('azerbaijani', 12, draw), draw)].slice(-1).map(asRecord)
).flat();
const manyGames = (games: number): unknown =>
  Array.from({ length: games }, (_, index) => ({
    ...samples[index % samples.length],
    id: String(index)
  }));

/** Processor time, so that a busy machine does not bend the line. */
function measure(unit: string, count: number, value: unknown): Record<string, string | number> {
  const bytes = Buffer.from(JSON.stringify(value));
  const start = process.cpuUsage();
  const read = readFile(bytes);
  const plan = new ImportPlan(new Map());
  for (const game of 'contents' in read ? read.contents.games : []) plan.add(game);
  const milliseconds = process.cpuUsage(start).user / 1000;
  if (plan.fresh.length === 0 || plan.refused > 0) throw new Error('A sample was refused.');
  return {
    file: `${count} ${unit}`,
    kB: Math.round(bytes.length / 1000),
    ms: Math.round(milliseconds),
    'ms each': Number((milliseconds / count).toFixed(3))
  };
}

measure('moves', 5000, longGame(5000));
console.table([
  ...[1250, 2500, 5000, 10_000].map((moves) => measure('moves', moves, longGame(moves))),
  ...[500, 1000, 2000, 4000].map((games) => measure('games', games, manyGames(games)))
]);
