// Times the `score` command, and shows how even the seating plans are.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { finishedOf } from '../../src/lib/tournament/played';
import { planSeating } from '../../src/lib/tournament/seating';
import { fairnessOf } from '../../src/lib/tournament/seating/fairness';
import { upTo } from '../../src/lib/tournament/seating/grid';
import { fileOf, gamesOf, plannedTournament } from '../helpers/tournaments';

const processorMs = ({ user, system }: NodeJS.CpuUsage): number =>
  Math.round((user + system) / 1000);

/** Processor time too, so that a busy machine does not bend the figures. */
function timed<T>(work: () => T): { result: T; ms: number; processor: number } {
  const [start, used] = [performance.now(), process.cpuUsage()];
  const result = work();
  return {
    result,
    ms: Math.round(performance.now() - start),
    processor: processorMs(process.cpuUsage(used))
  };
}

const TELL_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1];

function scoring(what: string, games: readonly { moves?: readonly unknown[] }[]): object {
  const folder = mkdtempSync(join(tmpdir(), 'mafia-bench-'));
  const path = join(folder, 'tournament.json');
  writeFileSync(path, JSON.stringify(fileOf(games)));
  function run(): number {
    const { status, stdout, stderr } = spawnSync(process.execPath, [
      '--max-old-space-size=512',
      '--import',
      TELL_USAGE,
      'dist/cli/main.js',
      'score',
      path
    ]);
    if (status !== 0) throw new Error(String(stdout));
    return processorMs(JSON.parse(String(stderr)));
  }
  const runs = upTo(7).map(() => timed(run));
  rmSync(folder, { recursive: true });
  const moves = games.reduce((sum, game) => sum + (game.moves?.length ?? 0), 0);
  return {
    games: `${games.length} ${what}`,
    moves,
    ms: median(runs.map(({ ms }) => ms)),
    'processor ms': median(runs.map(({ result }) => result))
  };
}

function seating([players, tables, rounds, seeds]: number[]): object {
  const apart = players >= 20 ? upTo(3).map((pair) => [2 * pair, 2 * pair + 1] as const) : [];
  const runs = upTo(seeds).map((seed) => {
    const { result: plan, ...times } = timed(() =>
      planSeating({ players, seats: 10, tables, rounds, apart, before: [] }, seed)
    );
    return { ...times, ...fairnessOf(plan.flat(), upTo(players), apart) };
  });
  const worst = (of: (run: (typeof runs)[number]) => number): number => Math.max(...runs.map(of));
  return {
    players,
    tables,
    rounds,
    seeds,
    games: [...new Set(runs.flatMap(({ games }) => games))].join('–'),
    meetings: worst(({ meetings }) => meetings),
    'one seat': worst(({ sameSeat }) => sameSeat),
    'not apart': worst(({ together }) => together.length),
    ms: worst(({ ms }) => ms),
    'processor ms': worst(({ processor }) => processor)
  };
}

const names = upTo(40).map((player) => `Entrant ${player + 1}`);
const played = gamesOf(plannedTournament({ names, tables: 4, rounds: 50 }));
const onPaper = played.map((game) => ({
  format: game.format,
  rules: game.rules,
  players: game.players.map(({ name, role }) => ({ name, role })),
  sheet: finishedOf(game).finished.sheet
}));

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
console.log(
  'The whole `score` command, from the start of the process to its end, as the median of 7:'
);
const copies = (count: number): object[] => upTo(count).flatMap(() => onPaper);
console.table([
  scoring('with moves', played),
  ...[1, 10, 100].map((count) => scoring('on paper', copies(count)))
]);
console.log('Seating, the worst of all seeds, with three pairs to keep apart from 20 players up:');
console.table(
  [
    [10, 1, 10, 20],
    [15, 1, 9, 20],
    [19, 1, 10, 20],
    [20, 2, 10, 20],
    [25, 2, 10, 20],
    [40, 4, 12, 20],
    [100, 10, 15, 3]
  ].map(seating)
);
