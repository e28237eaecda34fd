import { readFileSync } from 'node:fs';
import { playedGame, shortGame } from '../helpers/club';
import { savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';

const ODD_NAMES = ['<img src=x onerror=alert(1)>', '=1+1', '__proto__', 'Şəbnəm "Ѓ", Jr'];
const ANY_ROLE = /Don\b|Wolf|Commissar|Mayor|Kamikaze|Traitor|Maniac|Citizen/;

async function downloaded(table, key) {
  const [file] = await Promise.all([table.page.waitForEvent('download'), table.tap(key)]);
  return readFileSync(await file.path());
}

test('a finished game leads to its recap, which is shared as text and as an image, offline @offline @long', async ({
  table,
  page
}) => {
  const { moves } = shortGame();
  await table.sitAt(savedGame({ rules: 'classic', players: 4, names: ODD_NAMES, moves }));
  await table.play();
  await table.tap('recap.title');
  const saved = `Mafia (${ODD_NAMES[0]}) attacked: __proto__ (Citizen). The Doctor saved the victim.`;
  await expect(page.getByText(saved)).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);

  await table.open();
  await table.goOffline();
  await table.open('recap/?game=test-game');
  const text = String(await downloaded(table, 'recap.shareText'));
  expect(text).toContain(`Night 1\n• ${saved}`);
  expect(text).toContain(`Voted out: ${ODD_NAMES[0]} (Mafia).`);
  const image = await downloaded(table, 'recap.shareImage');
  expect(String(image.subarray(1, 4))).toBe('PNG');
  expect(image.length, 'a blank picture packs smaller').toBeGreaterThan(40_000);
});

test('the recap tells who named whom @long', async ({ table, page }) => {
  const named = [4, 4, null, 1].map((target, index) => ({
    type: 'nominate',
    by: index + 1,
    target
  }));
  await table.store(savedGame({ moves: [{ type: 'protect', target: 9 }, ...named] }));
  await table.open('recap/?game=test-game');
  await table.tap('gate.open');
  await expect(page.locator('.story section').last().getByRole('listitem')).toContainText([
    'Named in the first vote: Günay (Commissar). By: Aysel and İlkin.',
    'Passed in the first vote: Rəşad.',
    'Named in the first vote: Aysel (Don). By: Günay.'
  ]);
});

test('an unfinished game gives nothing away, but through the gate', async ({ table, page }) => {
  const moves = [{ type: 'protect', target: 9 }];
  await table.store(savedGame({ moderator: 'tablet', status: 'abandoned', moves }));
  for (const path of ['history/', 'standings/', 'roster/', 'recap/?game=test-game']) {
    await table.open(path);
    await table.idle();
    expect(await page.locator('main').textContent()).not.toMatch(ANY_ROLE);
  }
  await table.tap('gate.open');
  await table.tap('common.cancel');
  await expect(page.locator('canvas')).toHaveCount(0);
  expect((await table.stored()).progress).toBeUndefined();

  await table.tap('gate.open');
  await table.tap(page.getByRole('dialog').locator('.main'));
  await expect(page.getByText('Mayor (Orxan) chose to protect')).toBeVisible();
  expect((await table.stored()).progress.marks).toEqual(['recap']);
  await table.reload();
  await expect(table.button('gate.open')).toBeVisible();
});

test('a game is exported, deleted, brought back whole, and resumed', async ({ table, page }) => {
  await table.store(savedGame({ status: 'abandoned' }));
  const before = [await table.rows(), await table.rows('summaries')];
  await table.tap('home.history');
  expect(JSON.parse(await downloaded(table, 'common.export'))).toEqual(before[0][0].record);

  await table.tap('history.delete');
  await table.tap(page.getByRole('dialog').locator('.main'));
  await expect(table.button('bar.undo')).toBeFocused();
  expect([await table.rows(), await table.rows('summaries')]).toEqual([[], []]);
  await table.tap('bar.undo');
  await expect(table.button('home.resume')).toBeVisible();
  expect([await table.rows(), await table.rows('summaries')]).toEqual(before);
  await table.tap('home.resume');
  await expect(table.seat(1)).toBeVisible();
});

test('a game is not deleted under another window, and stays deleted from its own @long', async ({
  table,
  page,
  context
}) => {
  await table.sitAt(savedGame());
  const other = await context.newPage();
  await other.goto(`${table.site.url}history/`);
  await other.getByRole('button', { name: table.t('history.delete') }).click();
  await other.getByRole('dialog').locator('.main').click();
  await expect(other.getByRole('alert')).toHaveText(table.t('history.elsewhere'));
  await other.close();

  for (const key of ['bar.menu', 'error.home', 'home.history', 'history.delete'])
    await table.tap(key);
  await table.tap(page.getByRole('dialog').locator('.main'));
  await expect(table.button('bar.undo')).toBeVisible();
  await table.pass(3000);
  expect(await table.rows()).toEqual([]);
});

test('standings count an imported game, filter to tonight, and export names as text @long', async ({
  table,
  page
}) => {
  const tonight = shortGame({ id: 'tonight', names: ODD_NAMES });
  await page.clock.setSystemTime(new Date('2026-03-15T01:00'));
  await table.store(playedGame(1), {
    ...tonight,
    outcome: undefined,
    startedAt: new Date('2026-03-14T21:00').toISOString()
  });
  await table.open('standings/');
  await expect(page.locator('tbody tr')).toHaveCount(16);
  await table.tap(page.getByRole('radio', { name: 'Tonight' }));
  await expect(page.locator('tbody tr')).toHaveCount(4);
  await expect(page.getByRole('region', { name: 'Classic Mafia' })).toContainText(/Town.*100%/);
  await table.tap(page.getByRole('button', { name: '=1+1' }));
  await expect(page.getByRole('dialog').getByRole('row').last()).toHaveText(/Doctor\s*1 of 1/);
  await table.tap('common.close');

  const rows = String(await downloaded(table, 'csv.standings')).split('\r\n');
  expect(rows[0]).toMatch(/^\uFEFF"Player","Games","Wins","Survived",/);
  expect(rows.slice(1, 5).map((row) => row.match(/^".*",\d,\d,\d/)[0])).toEqual([
    `"'=1+1",1,1,1`,
    `"'__proto__",1,1,1`,
    `"Şəbnəm ""Ѓ"", Jr",1,1,1`,
    `"'${ODD_NAMES[0]}",1,0,0`
  ]);
  expect(String(await downloaded(table, 'csv.games'))).toContain(
    `1,"2026-03-14 21:00","Classic Mafia",2,"'=1+1","Doctor","Town",1,"Survived"\r\n`
  );
});

test('a failed read is not shown as no games', async ({ table, page }) => {
  await table.store(shortGame());
  await page.evaluate(() => {
    const { getAll } = IDBObjectStore.prototype;
    window.mend = () => (IDBObjectStore.prototype.getAll = getAll);
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException('Connection lost', 'UnknownError');
    };
  });
  await table.tap('home.history');
  await expect(page.getByRole('alert')).toContainText(table.t('home.unreadable'));
  await expect(page.getByText(table.t('history.empty'))).toHaveCount(0);
  await page.evaluate(() => void window.mend());
  await table.tap('home.retry');
  await expect(page.getByRole('article')).toHaveCount(1);
});
