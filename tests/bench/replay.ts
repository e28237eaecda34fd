// Times the built `replay` command on random games of any deck and size: npm run bench:replay -- [RULES]
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { randomSetup } from '../../scripts/simulate/random';
import { seeded } from '../../src/lib/engine/chance';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { asRecord, randomGame } from '../../src/lib/simulation/play';

const GAMES = 2000;
const [rules = 'werewolf'] = process.argv.slice(2);
const { minPlayers, maxPlayers } = rulesOf({ rules });

const games = Array.from({ length: GAMES }, (_, seed) => {
  const draw = seeded(seed);
  const players = minPlayers + draw(maxPlayers - minPlayers + 1);
  return asRecord([...randomGame(randomSetup(rules, players, draw), draw)].at(-1));
});
const file = `.cache/${rules}-games.json`;
mkdirSync('.cache', { recursive: true });
writeFileSync(file, JSON.stringify(games));

// The shell's `times` prints its own processor time, and then its children's, with all their threads.
const start = performance.now();
const times = execFileSync(
  'sh',
  ['-ec', '"$@" > /dev/null; times', 'sh', process.execPath, 'dist/cli/main.js', 'replay', file],
  { encoding: 'utf8' }
);
const elapsed = (performance.now() - start) / 1000;
const [, minutes, seconds] = /\n(\d+)m([\d.]+)s/.exec(times);

const moves = games.reduce((sum, game) => sum + game.moves.length, 0);
console.log(`${GAMES} ${rules} games of ${minPlayers} to ${maxPlayers} players, ${moves} moves`);
console.log(`User processor time: ${(Number(minutes) * 60 + Number(seconds)).toFixed(1)} s`);
console.log(`Elapsed: ${elapsed.toFixed(1)} s on ${cpus().length} cores of ${cpus()[0].model}`);
