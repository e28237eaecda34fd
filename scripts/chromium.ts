// Finds a Chromium for the browser tests, or installs one. It never lets them be skipped.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

export const onPath = (...names: string[]): string | undefined =>
  names
    .flatMap((name) =>
      (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))
    )
    .find(existsSync);

const succeeds = (command: string, args: string[]): boolean =>
  spawnSync(command, args, { stdio: ['ignore', 2, 2] }).status === 0;

/** Installs Debian packages where that needs no password. */
export function aptInstall(...packages: string[]): boolean {
  if (!onPath('apt-get')) return false;
  const root = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  const apt = (...args: string[]): boolean =>
    succeeds('env', [...root, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args]);
  return apt('update') && apt('install', '-y', ...packages);
}

/** The headless shell opens a page in half the time of the full browser. */
const SHELL = 'chromium-headless-shell';

/** The packages that Debian recommends with Chromium add up to a whole desktop, so they are left out. */
const installAlone = (name: string): boolean =>
  aptInstall('--no-install-recommends', name, 'fonts-liberation');

const installed = (): string | undefined =>
  onPath(SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
  [chromium.executablePath()].find(existsSync);

function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  if (chosen) return chosen;
  if (!onPath(SHELL) && !installAlone(SHELL) && !installed()) installAlone('chromium');
  if (!installed())
    succeeds(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium']);
  const path = installed();
  if (!path)
    throw new Error('No Chromium was found, and none could be installed. Set CHROME_PATH to one.');
  // Playwright's workers inherit the variable, and need not search again.
  return (process.env.CHROME_PATH = path);
}

export const launchOptions = (): LaunchOptions => ({
  executablePath: findChromium(),
  args: ['--disable-quic', '--disable-gpu']
});
