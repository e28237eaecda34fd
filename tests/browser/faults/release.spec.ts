import { join } from 'node:path';
import { copyOfProject } from '../../helpers/copy';
import { expectCover, placeOf, sceneOn } from '../helpers/faults';
import { playedGame, spoil } from '../helpers/files';
import { savedGame } from '../../helpers/games';
import { Table } from '../helpers/table';
import { expect, test } from '../helpers/test';

// One worker, so that the next release is built once.
test.describe.configure({ mode: 'default' });

let next;

/** Builds the app again from a copy of its source, with the state of Classic's vote renamed, and a new version of the database. */
test.beforeAll(() => {
  test.setTimeout(900_000);
  next = copyOfProject();
  next.edit('src/lib/machines/game/parts.ts', /\bvoting\b/g, 'showOfHands');
  next.edit('src/app.html', /<body/, '<body data-release="next"');
  next.edit(
    'src/lib/storage/store.ts',
    /\[toVersion2/,
    "[toVersion2, async () => (database) => void database.createObjectStore('future')"
  );
  next.build();
});
test.afterAll(() => next.remove());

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
  site.release(join(next.folder, 'build'));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => isWaiting(page), { timeout: 120_000 }).toBe(true);
}

test('a new release waits for the game to end, and is offered after it @offline @long', async ({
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

test('a game saved in a state that the next release renames resumes there, offline @offline @long', async ({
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

test('a save from a newer format offers the waiting release @offline @long', async ({
  table,
  page
}) => {
  const game = playedGame({ upTo: 2 });
  await install(table, game);
  await spoil(page, game.id, { ...game, format: 99 });
  await release(table);
  await table.tap(table.main);
  await table.tap('update.offer');
  await expect(isNext(page)).toBeAttached();
});

test('a release takes over even if the page is still fetching when it is asked for @offline @long', async ({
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

test.describe('a new version of the database', () => {
  // So that two releases can run side by side.
  test.use({ serviceWorkers: 'block' });
  const version = (page) =>
    page.evaluate(
      async () =>
        (await indexedDB.databases()).find(({ name }) => name === 'mafia-moderator').version
    );

  test('is made while a window of the old release plays, and that window saves on @long', async ({
    table,
    page,
    site
  }) => {
    await table.sitAt(GAME);
    site.release(join(next.folder, 'build'));
    const second = new Table(await page.context().newPage(), site);
    await second.open();
    await expect(isNext(second.page)).toBeAttached();
    await expect(second.main).toContainText(table.t('home.resume'));
    expect(await version(page)).toBe(3);

    await table.tap(table.main);
    expect((await second.rows())[0].record.moves).toHaveLength(3);
  });

  test('waits for a window that will not let go, says so, and loses nothing @long', async ({
    table,
    page,
    site
  }) => {
    await table.store(GAME);
    await page.goto(`${site.url}icons/icon.svg`);
    await page.evaluate(async () => {
      const request = indexedDB.open('mafia-moderator');
      window.held = await new Promise(
        (resolve) => (request.onsuccess = () => resolve(request.result))
      );
    });
    site.release(join(next.folder, 'build'));
    const second = new Table(await page.context().newPage(), site);
    await second.page.goto(site.url);
    await expect(second.page.getByText(table.t('storage.blocked'))).toBeVisible();
    await page.close();
    await expect(second.main).toContainText(table.t('home.resume'));
    await expect(second.page.getByText(table.t('storage.blocked'))).toHaveCount(0);
    expect([await version(second.page), (await second.rows())[0].record]).toEqual([3, GAME]);
  });
});
