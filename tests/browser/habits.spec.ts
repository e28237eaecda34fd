import { savedGame } from '../helpers/games';
import { axeViolations } from './helpers/looks';
import { expect, test } from './helpers/test';

const protect = { type: 'protect', target: 9 };

test('last words wait for the host, can be held, and keep their time through a crash @long', async ({
  table,
  page
}) => {
  const timer = page.getByRole('timer');
  const moves = [protect, { type: 'suspects', seats: [6] }];
  await table.prefer({ lastWords: true });
  await table.sitAt(savedGame({ moves, progress: { step: 'vote' } }));
  await table.tap(table.main);
  await expect(table.button('timer.startNow')).toBeVisible();
  await table.tap('timer.pause');
  await table.pass(12_000);
  await expect(timer).toHaveText('1:00');

  await table.tap('bar.undo');
  await table.tap(table.main);
  await expect(table.seat(6)).not.toContainText('Kamikaze');
  await table.tap('timer.startNow');
  await table.pass(10_500);

  // Unlike a reload, this gives the page no moment in which to save.
  await page.evaluate(() => void (IDBObjectStore.prototype.put = () => {}));
  await table.reload();
  await table.tap('home.resume');
  await expect(timer).toHaveText(/^0:(50|4\d)$/);
  await table.tap('day.spoken');
  await expect(table.seat(6)).toContainText('Kamikaze');
});

test('a timer that waits is accessible @long', async ({ table, page }) => {
  await table.sitAt(savedGame({ moves: [protect], progress: { step: 'shortlist' } }));
  for (const seat of [3, 4]) await table.tap(table.seat(seat));
  await table.tap(table.main);
  await expect(table.button('timer.startNow')).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
});
