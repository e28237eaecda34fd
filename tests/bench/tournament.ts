// Times the `score` command on 200 games, and shows how even the seating plans are.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { finishedOf } from '../../src/lib/record/played';
import { planSeating } from '../../src/lib/tournament/seating';
import { fairnessOf } from '../../src/lib/tournament/seating/fairness';
import { upTo } from '../../src/lib/tournament/seating/grid';
import { fileOf, gamesOf, plannedTournament } from '../helpers/tournaments';

function timed<T>(work: () => T): [T, number] {
  const start = performance.now();
  return [work(), Math.round(performance.now() - start)];
}
const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1];

function scoring(what: string, games: readonly { moves?: readonly unknown[] }[]): object {
  const folder = mkdtempSync(join(tmpdir(), 'mafia-bench-'));
  const path = join(folder, 'tournament.json');
  writeFileSync(path, JSON.stringify(fileOf(games)));
  const run = (): unknown => execFileSync(process.execPath, ['dist/cli/main.js', 'score', path]);
  const times = upTo(7).map(() => timed(run)[1]);
  rmSync(folder, { recursive: true });
  const moves = games.reduce((sum, game) => sum + (game.moves?.length ?? 0), 0);
  return {
    games: `${games.length} ${what}`,
    moves,
    'median ms': median(times),
    'slowest ms': Math.max(...times)
  };
}

function seating([players, tables, rounds, seeds]: number[]): object {
  const apart = players >= 20 ? upTo(3).map((pair) => [2 * pair, 2 * pair + 1] as const) : [];
  const runs = upTo(seeds).map((seed) => {
    const [plan, ms] = timed(() =>
      planSeating({ players, seats: 10, tables, rounds, apart, before: [] }, seed)
    );
    return { ms, ...fairnessOf(plan.flat(), upTo(players), apart) };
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
    'slowest ms': worst(({ ms }) => ms)
  };
}

const names = upTo(40).map((player) => `Entrant ${player + 1}`);
const played = gamesOf(plannedTournament({ names, tables: 4, rounds: 50 }));
const onPaper = played.map((game) => ({
  ...game,
  moves: undefined,
  sheet: finishedOf(game).finished.sheet
}));

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
console.log('The whole `score` command, from the start of the process to its end:');
console.table([scoring('with moves', played), scoring('on paper', onPaper)]);
console.log('Seating, the worst of all seeds, with three pairs to keep apart from 20 players up:');
console.table(
  [
    [10, 1, 10, 20],
    [20, 2, 10, 20],
    [25, 2, 10, 20],
    [40, 4, 12, 20],
    [100, 10, 15, 3]
  ].map(seating)
);
