import { readFileSync } from 'node:fs';
import { shortGame } from '../helpers/club';
import { expect, test } from './helpers/test';

const WRONG = 'tests/faults/wrong-outcome.json';

test('History mends a wrong outcome that the first release stored @long', async ({
  table,
  page
}) => {
  const { outcome } = JSON.parse(readFileSync(WRONG, 'utf8'));
  const games = Array.from({ length: 12 }, (_, index) => shortGame({ id: `game-${index}` }));
  await table.store(...games, { ...shortGame({ id: 'lie' }), outcome });
  await table.open('history/');
  await expect
    .poll(async () => (await table.rows('summaries')).map((game) => game.outcome))
    .toEqual(Array(13).fill(games[0].outcome));
  await expect(page.getByText(table.t('say.wins.town'))).toHaveCount(13);
  expect((await table.rows()).at(-1).record.outcome).toEqual(games[0].outcome);
});

test('an import says that it has overruled an outcome @long', async ({ table, page }) => {
  await table.open('settings/');
  await page.locator('input[type="file"]').setInputFiles(WRONG);
  await expect(page.getByText(table.t('fault.wrongOutcome', { games: 1 }))).toBeVisible();
});
