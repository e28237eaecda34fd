// Prints figures for docs/code/figures.md: npm run bench -- [COMMIT] [--only WORD]... [--runs N]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildCommit, openBuild, type Build } from './builds';
import { balance, bytes, heap, replayCommand, REPLAYED } from './measures';
import { percentile } from './rig';
import * as starts from './starts';
import * as taps from './tapTimes';

interface Row<Result = unknown> {
  readonly name: string;
  readonly goal: string;
  /** Makes one figure of all the runs of a build. */
  figure(runs: Result[]): number;
  readonly unit: 'ms' | 'kB';
}

interface Trial<Result = unknown> {
  readonly measure: (build: Build) => unknown;
  readonly runs: number;
  readonly rows: readonly Row<Result>[];
}

const median = (values: number[]): number => percentile(values, 0.5);

const tapping = (name: string, measure: Trial['measure']): Trial<number[]> => ({
  measure,
  runs: 2,
  rows: [
    {
      name: `Taps: ${name}`,
      goal: '0.7×',
      unit: 'ms',
      figure: (runs) => percentile(runs.flat(), 0.95)
    }
  ]
});

const timing = (
  name: string,
  goal: string,
  measure: Trial['measure'],
  runs: number
): Trial<number> => ({
  measure,
  runs,
  rows: [{ name, goal, unit: 'ms', figure: median }]
});

const size = (name: string, goal: string, field: string): Row<Record<string, number>> => ({
  name,
  goal,
  unit: 'kB',
  figure: (runs) => median(runs.map((run) => run[field]))
});

const TRIALS: readonly Trial[] = [
  tapping('a hosted game with 20 seats', taps.twentySeats),
  tapping('Classic with 30 seats', taps.thirtySeats),
  tapping('undo, from move 200', taps.undo),
  tapping('a Classic night of 22 roles', taps.everyRole),
  tapping('a passed-round night of 20', taps.passedRound),
  tapping('a Sport foul', taps.sportFoul),
  timing('Offline launch, through Resume, to the table', '0.8×', starts.offlineLaunch, 5),
  timing('Resume, tapped a second after it is offered', '', starts.resumeAfterWait, 3),
  timing('Cold start until Resume is offered', '1×', starts.coldStart, 5),
  {
    measure: heap,
    runs: 1,
    rows: [
      size('Heap after ten games', '1×', 'size'),
      size('Heap gained since the first game', '1×', 'growth')
    ]
  },
  {
    measure: bytes,
    runs: 1,
    rows: [
      size("Bytes: the first screen's JS", '60 kB', 'firstScreenJs'),
      size('Bytes: all of the first screen', '100 kB', 'firstScreen'),
      size('Bytes: the offline cache', '1,100 kB', 'cached')
    ]
  },
  timing('Odds and a fairer deck for 30 players', '', balance, 1),
  timing(`Replay of ${REPLAYED} Azerbaijani games`, '', replayCommand('azerbaijani'), 1),
  timing(`Replay of ${REPLAYED} Classic games`, '', replayCommand('classic'), 1)
];

/** The builds take turns, and take turns to go first, so that a drift in the machine falls on both. */
async function resultsOf({ measure, runs }: Trial, builds: Build[]): Promise<unknown[][]> {
  const results = new Map<Build, unknown[]>(builds.map((build) => [build, []]));
  for (let run = 0; run < runs; run++)
    for (const build of run % 2 ? builds.toReversed() : builds) {
      // The test helpers find a tree's words and its built files from the working folder.
      process.chdir(build.root);
      results.get(build).push(await measure(build));
    }
  return [...results.values()];
}

const printCells = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

function printRow({ name, goal, figure, unit }: Row, results: unknown[][]): void {
  const figures = results.map(figure);
  const digits = { maximumFractionDigits: unit === 'kB' ? 1 : 0 };
  const written = figures.map((each) => `${each.toLocaleString('en', digits)} ${unit}`);
  const ratio = figures.length > 1 ? [`${(figures[1] / figures[0]).toFixed(2)}×`] : [];
  printCells([name, goal, ...written, ...ratio]);
}

const {
  positionals: [commit, ...stray],
  values: { only = [''], runs }
} = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true }, runs: { type: 'string' } }
});
const isAsked = ({ name }: Row): boolean =>
  only.some((word) => name.toLowerCase().includes(word.toLowerCase()));
const trials = TRIALS.filter(({ rows }) => rows.some(isAsked));
if (stray.length > 0) throw new Error(`Name one commit, and pick rows with --only ${stray[0]}`);
if (trials.length === 0) throw new Error(`No row's name has ${only.join(' or ')} in it`);
if (runs && !/^[1-9]\d*$/.test(runs)) throw new Error('--runs takes a whole number from 1 up');

const builds = [...(commit ? [await buildCommit(commit)] : []), await openBuild('This tree', '.')];

const columns = ['At most', ...builds.map(({ name }) => name), ...(commit ? ['Ratio'] : [])];
printCells(['', ...columns]);
printCells(['---', ...columns.map(() => '--:')]);
for (const trial of trials) {
  const results = await resultsOf({ ...trial, runs: Number(runs ?? trial.runs) }, builds);
  for (const row of trial.rows) printRow(row, results);
}
const minutes = (process.uptime() / 60).toFixed(1);
console.log(`\nMeasured in ${minutes} minutes on ${cpus().length} cores of ${cpus()[0].model}.`);
for (const { site } of builds) site.stop();
