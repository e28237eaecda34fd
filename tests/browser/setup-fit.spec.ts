import { NAMES } from '../helpers/games';
import { FULLEST_TABLE, setDraft } from './helpers/deck';
import { SCREENS } from './helpers/looks';
import { chair, nameField, typeNames } from './helpers/seating';
import { expect, test } from './helpers/test';

const SIZES = [
  ...Object.values(SCREENS),
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1024, height: 690 },
  { width: 320, height: 480 }
];

test('a first game with another host and another game is four taps beyond the names', async ({
  table,
  page
}) => {
  await page.setViewportSize(SCREENS.phone);
  await table.open();
  await table.tap('home.new');
  await typeNames(table, NAMES.slice(0, 8));
  await expect(table.radio('classic:shortName')).toBeChecked();
  await table.choose('setup.moderator.tablet');
  await table.choose('azerbaijani:shortName');
  await table.tap('setup.start');
  await table.seat(8).waitFor();
  expect(table.taps).toBe(4);
  expect(await table.stored()).toMatchObject({ rules: 'azerbaijani', moderator: 'tablet' });
});

test('at every size, the host and the game are in sight whenever Deal is @long', async ({
  table,
  page
}) => {
  await table.prefer({ language: 'ru' });
  await table.open();
  await setDraft(page, FULLEST_TABLE);
  await table.open('setup/');
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(nameField(table)).toBeInViewport({ ratio: 0.99 });
    // Only the very smallest screen has to be scrolled to reach Deal.
    if (size.width < 360) await table.main.scrollIntoViewIfNeeded();
    for (const control of [...(await page.getByRole('radio').all()), table.main])
      await expect(control, JSON.stringify(size)).toBeInViewport({ ratio: 0.99 });
  }
});

test('set-up ends at Deal, with whole names in a seat dialog @long', async ({
  table,
  context,
  page
}) => {
  const draft = {
    rules: 'classic',
    names: ['Александра', 'Məhəmmədəli', ...NAMES.slice(0, 12)]
  };
  await context.addInitScript(
    (json) => localStorage.setItem('mafia-moderator.draft', json),
    JSON.stringify(draft)
  );
  await page.setViewportSize(SCREENS.landscape);
  await table.open('setup/');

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
