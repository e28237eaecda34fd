import { NAMES } from '../helpers/games';
import { SCREENS } from './helpers/looks';
import { chair } from './helpers/seating';
import { expect, test } from './helpers/test';

const ROLES = 'mafia don doctor officer cupid child witch hunter escort maniac bodyguard jester';

test('set-up ends at Deal, with the house rules in sight and whole names in a seat dialog @long', async ({
  table,
  context,
  page
}) => {
  const draft = {
    rules: 'classic',
    names: ['Александра', 'Məhəmmədəli', ...NAMES.slice(0, 12)],
    deck: Object.fromEntries(ROLES.split(' ').map((role) => [role, 1]))
  };
  await context.addInitScript(
    (json) => localStorage.setItem('mafia-moderator.draft', json),
    JSON.stringify(draft)
  );
  await page.setViewportSize(SCREENS.landscape);
  await table.open('setup/');
  await expect(page.locator('[data-card]')).toHaveCount(13);
  await expect(page.locator('[data-house-rules]')).toBeInViewport({ ratio: 0.99 });

  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollHeight))
      .toBe(size.height);
  }

  await table.tap(chair(page, 3));
  const names = page.locator('[data-place] bdi');
  await expect(names).toHaveCount(14);
  const cutOrBroken = await names.evaluateAll((all) =>
    all
      .filter((name) => name.scrollWidth > name.clientWidth || name.clientHeight > 24)
      .map((name) => name.textContent)
  );
  expect(cutOrBroken).toEqual([]);
});
