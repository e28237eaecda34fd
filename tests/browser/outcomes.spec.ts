import { expect, test } from './helpers/test';

const WRONG = 'tests/faults/wrong-outcome.json';

test('an import says that it has overruled an outcome @long', async ({ table, page }) => {
  await table.open('settings/');
  await page.locator('input[type="file"]').setInputFiles(WRONG);
  await expect(page.getByText(table.t('fault.wrongOutcome', { games: 1 }))).toBeVisible();
});
