import { parseArgs } from 'node:util';

/** The random generator keeps 32 bits of a seed, so a larger seed would repeat a smaller one's game. */
const SEEDS = 2 ** 32;

export const USAGE = `Usage: npm run simulate -- [--games N] [--seed N] [--failures FILE]

Plays seeded random games through the statechart, with the invariants on.

  --games N         how many games to play (default 1000)
  --seed N          the first game's seed; each game after it takes the next (default 1)
  --failures FILE   where failed games are written, for \`npm run replay\`
                    (default simulate-failures.json)
  -h, --help        print this help`;

export interface Options {
  readonly games: number;
  readonly seed: number;
  readonly failures: string;
  readonly help: boolean;
}

export function wholeNumber(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${min} to ${max}, not “${text}”.`);
}

/** Throws an error whose message can be shown as it is. */
export function readOptions(args: readonly string[]): Options {
  const { values } = parseArgs({
    args: [...args],
    options: {
      games: { type: 'string', default: '1000' },
      seed: { type: 'string', default: '1' },
      failures: { type: 'string', default: 'simulate-failures.json' },
      help: { type: 'boolean', short: 'h', default: false }
    }
  });
  const seed = wholeNumber('seed', values.seed, 0, SEEDS - 1);
  const games = wholeNumber('games', values.games, 1, SEEDS - seed);
  if (values.failures === '') throw new Error('--failures needs the name of a file.');
  return { games, seed, failures: values.failures, help: values.help };
}
