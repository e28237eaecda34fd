// Gets a fresh clone ready. Plain JavaScript, because it runs before anything is installed.
// All that it prints goes to stderr: stdout belongs to `replay` and to `npm pack --json`.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const STAMPS = join(ROOT, 'node_modules', '.ready');
const SOURCES = [
  'src',
  'static',
  'clips',
  'scripts/chart',
  'scripts/vite',
  'svelte.config.js',
  'vite.config.ts',
  'vite.cli.config.ts',
  'package.json',
  'package-lock.json'
];

/** @param {string} command @param {string[]} args */
function run(command, args) {
  const shell = command === 'npm' && process.platform === 'win32';
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string[]} paths */
function digest(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    const full = join(ROOT, path);
    if (!existsSync(full)) return;
    if (statSync(full).isFile()) hash.update(path).update(readFileSync(full));
    else for (const name of readdirSync(full).sort()) add(join(path, name));
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/**
 * Does the work unless its output is there and its inputs are as they were last time.
 * @param {string} name @param {string[]} inputs @param {string} output @param {() => void} work
 */
function unlessFresh(name, inputs, output, work) {
  const stamp = join(STAMPS, name);
  const now = digest(inputs);
  if (existsSync(join(ROOT, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === now)
    return;
  work();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, now);
}

/** @param {string[]} args */
const vite = (...args) => run(process.execPath, ['node_modules/vite/bin/vite.js', ...args]);

/** @param {{ installed?: boolean }} options `installed`: npm has just done it */
export function install({ installed = false } = {}) {
  unlessFresh('install', ['package-lock.json'], 'node_modules', () => {
    if (installed && existsSync(join(ROOT, 'node_modules/vite'))) return;
    run('npm', [
      'ci',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--no-global',
      '--no-dry-run'
    ]);
  });
  unlessFresh('sync', ['svelte.config.js'], '.svelte-kit/tsconfig.json', () =>
    run(process.execPath, ['node_modules/@sveltejs/kit/svelte-kit.js', 'sync'])
  );
}

export const buildCli = () =>
  unlessFresh('cli', SOURCES, 'dist/cli/main.js', () =>
    vite('build', '--config', 'vite.cli.config.ts')
  );

export const buildSite = () =>
  unlessFresh('site', SOURCES, 'build/index.html', () => vite('build'));

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  install({ installed: process.env.npm_lifecycle_event === 'prepare' });
  if (process.argv.includes('cli')) buildCli();
  if (process.argv.includes('site')) buildSite();
}
