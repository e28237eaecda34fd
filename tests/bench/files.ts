// Shows how the time to read, open and chart a game grows with its size, and how soon a bad file is refused.
import { eventLogOf } from '../../src/lib/chart/eventLog';
import { recordOf, resume } from '../../src/lib/record/liveGame';
import { goBackTo, undoTarget } from '../../src/lib/record/undoPoints';
import { asSaved, readRecord } from '../../src/lib/record/record';
import { readFile } from '../../src/lib/transfer/files/file';
import { ImportPlan } from '../../src/lib/transfer/files/importPlan';
import { seeded } from '../../src/lib/engine/chance';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { randomSetup } from '../../scripts/simulate/random';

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
function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  return [Math.round(process.cpuUsage(start).user / 1000), result];
}

function importing(value) {
  const bytes = Buffer.from(JSON.stringify(value));
  const [milliseconds, plan] = timed(() => {
    const plan = new ImportPlan(new Map());
    for (const game of readFile(bytes).contents.games) plan.add(game);
    return plan;
  });
  if (plan.fresh.length === 0 || plan.refused > 0) throw new Error('A sample was refused.');
  return { kB: Math.round(bytes.length / 1000), import: milliseconds };
}

const NOW = '2026-01-01T00:00:00.000Z';

function undoAndSave(live, times) {
  for (let done = 0; done < times; done++) {
    live = goBackTo(live, undoTarget(live));
    recordOf(live, NOW);
  }
}

function oneGame(moves) {
  const record = asSaved(readRecord(longGame(moves)).record, 'long', NOW);
  const [resuming, { live }] = timed(() => resume(record));
  const [chart, log] = timed(() => eventLogOf(live.position));
  if (log.length < moves) throw new Error('The chart stopped short.');
  const [undoing] = timed(() => undoAndSave(live, 100));
  return { moves, ...importing(record), resume: resuming, '100 undos': undoing, chart };
}

function refusing([file, text]) {
  const bytes = Buffer.from(text());
  const [milliseconds, read] = timed(() => readFile(bytes));
  return { file, MB: Math.round(bytes.length / 1e6), ms: milliseconds, fault: read.fault.says };
}

console.log('Times are in milliseconds.');
oneGame(1000);
console.table([1000, 2500, 5000, 10_000].map(oneGame));
console.table([400, 1000, 4000].map((games) => ({ games, ...importing(manyGames(games)) })));
console.table(
  Object.entries({
    '16 million {}': () => `[${'{},'.repeat(16e6)}{}]`,
    'the same in one field': () => `{"moves":[${'{},'.repeat(16e6)}{}]}`,
    '25 million [': () => '['.repeat(25e6),
    '25 million 0': () => `{"moves":[${'0,'.repeat(25e6)}0]}`
  }).map(refusing)
);
