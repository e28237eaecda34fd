import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipHost } from './rig';

/** A built tree, served. Its own test helpers drive it, as only they know its screens and its saves. */
export async function openBuild(name: string, folder: string) {
  const root = resolve(folder);
  const load = (path: string) => import(pathToFileURL(join(root, path)).href);
  const { Table } = await load('tests/browser/helpers/table.ts');
  const { savedGame } = await load('tests/helpers/games.ts');
  const { sportGame } = await load('tests/helpers/sport.ts');
  return { name, root, site: await gzipHost(), Table, savedGame, sportGame };
}

export type Build = Awaited<ReturnType<typeof openBuild>>;

/** Unpacks a commit under .cache/, where it stays for the next run, and builds it there. */
export function buildCommit(commit: string): Promise<Build> {
  const hash = execFileSync('git', ['rev-parse', '--short', '--verify', `${commit}^{commit}`], {
    encoding: 'utf8'
  }).trim();
  const folder = join('.cache', 'bench', hash);
  if (!existsSync(join(folder, 'package.json'))) {
    mkdirSync(folder, { recursive: true });
    execFileSync('git', ['archive', '--output', `${folder}.tar`, hash]);
    execFileSync('tar', ['-xf', `${folder}.tar`, '-C', folder]);
    rmSync(`${folder}.tar`);
  }
  execFileSync(process.execPath, ['scripts/ready.js', 'cli', 'site'], {
    cwd: folder,
    stdio: 'inherit'
  });
  // Playwright can be loaded only once, so that tree's helpers must find ours, further up.
  rmSync(join(folder, 'node_modules', '@playwright'), { recursive: true, force: true });
  return openBuild(hash, folder);
}
