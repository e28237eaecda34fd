import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync
} from 'node:fs';
import { join, resolve } from 'node:path';
import { expectCover, placeOf, sceneOn } from '../helpers/faults';
import { playedGame, spoil } from '../helpers/files';
import { savedGame } from '../../helpers/games';
import { Table } from '../helpers/table';
import { expect, test } from '../helpers/test';

// One worker, so that the next release is built once.
test.describe.configure({ mode: 'default' });

let folder;

/** Builds the app again from a copy of its source, with the state of Classic's vote renamed. */
test.beforeAll(() => {
  test.setTimeout(900_000);
  mkdirSync('.cache', { recursive: true });
  folder = mkdtempSync('.cache/release-');
  for (const path of [
    'src',
    'static',
    'scripts',
    'package.json',
    'tsconfig.json',
    'svelte.config.js',
    'vite.config.ts'
  ])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  function edit(path, from, to) {
    const source = readFileSync(join(folder, path), 'utf8');
    expect(source).toMatch(from);
    writeFileSync(join(folder, path), source.replace(from, to));
  }
  edit('src/lib/machines/classic/day.ts', /\bvoting\b/g, 'showOfHands');
  edit('src/app.html', /<body/, '<body data-release="next"');
  const run = (...args) => execFileSync(process.execPath, args, { cwd: folder, stdio: 'pipe' });
  run('node_modules/@sveltejs/kit/svelte-kit.js', 'sync');
  run('node_modules/vite/bin/vite.js', 'build');
});

test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

const GAME = savedGame({
  rules: 'classic',
  players: 4,
  moves: [
    { type: 'attack', target: 3 },
    { type: 'save', target: 3 }
  ],
  progress: { step: 'vote', hands: { 2: 1 } }
});

const isNext = (page) => page.locator('[data-release="next"]');
const isWaiting = (page) =>
  page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting);

async function install(table, game) {
  await table.store(game);
  await expect(table.page.locator('[data-offline="ready"]')).toBeVisible();
  await table.reload();
}

/** Publishes the next release, and waits until the device has fetched all of it. */
async function release({ page, site }) {
  site.release(join(folder, 'build'));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => isWaiting(page), { timeout: 120_000 }).toBe(true);
}

test('a new release waits for the game to end, and is offered after it @long', async ({
  table,
  page
}) => {
  await install(table, GAME);
  await table.tap(table.main);
  await table.seat(1).waitFor();
  await page.evaluate(() => (window.neverReloaded = true));
  await release(table);
  expect((await sceneOn(page)).scene).toBe('vote');

  await table.tap('bar.menu');
  await table.tap('error.home');
  await table.drawn();
  await expect(table.main).toContainText(table.t('home.resume'));
  await expect(table.button('update.offer')).toHaveCount(0);
  await table.tap(table.main);
  table.plan = [{ type: 'vote', tally: { 1: 3 } }];
  await table.play();
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

  // The winners are still on the first window's screen, so a second may not restart it.
  const second = new Table(await page.context().newPage(), table.site);
  await second.open();
  await second.tap('update.offer');
  await expect(second.page.getByText(table.t('update.busy'))).toBeVisible();

  await table.tap('bar.menu');
  await table.tap('error.home');
  await table.tap('update.offer');
  await expect(isNext(page)).toBeAttached();
  await expect(isNext(second.page)).toBeAttached();
});

test('a game saved in a state that the next release renames resumes there, offline @long', async ({
  table,
  context,
  site
}) => {
  await install(table, GAME);
  await table.tap(table.main);
  await table.seat(1).waitFor();
  const [before, scene] = [await table.stored(), await sceneOn(table.page)];
  await release(table);
  site.stop();

  // Once the app is closed, the waiting release takes over.
  await table.page.close();
  const workers = () =>
    Promise.all(
      context
        .serviceWorkers()
        .map((worker) => worker.evaluate(() => !self.registration.waiting).catch(() => false))
    );
  await expect.poll(workers).toContain(true);
  table.page = await context.newPage();
  await table.open('play/');
  await expect(isNext(table.page)).toBeAttached();
  await expectCover(table);
  await table.tap('home.resume');
  expect(await sceneOn(table.page)).toEqual(scene);
  expect(placeOf(await table.stored())).toEqual(placeOf(before));
  table.plan = [{ type: 'vote', tally: { 1: 3 } }];
  expect((await table.play()).record.status).toBe('finished');
});

test('a save from a newer format offers the waiting release @long', async ({ table, page }) => {
  const game = playedGame({ upTo: 2 });
  await install(table, game);
  await spoil(page, game.id, { ...game, format: 2 });
  await release(table);
  await table.tap(table.main);
  await table.tap('update.offer');
  await expect(isNext(page)).toBeAttached();
});

test('a release takes over even if the page is still fetching when it is asked for @long', async ({
  table,
  page
}) => {
  await install(table, { ...GAME, status: 'abandoned' });
  await release(table);
  await page.evaluate(() =>
    addEventListener('click', async () => {
      for (let request = 0; request < 25; request++) await (await fetch('icons/icon.svg')).text();
    })
  );
  await table.tap('update.offer');
  await expect(isNext(page)).toBeAttached();
});
