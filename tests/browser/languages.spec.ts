import { NAMES, savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';

test.describe('on a Macedonian device', () => {
  test.use({ locale: 'mk-MK' });

  test('the app follows it, and 21 is singular', async ({ table, page }) => {
    await table.store(
      savedGame({ rules: 'classic', players: 21 }),
      savedGame({ id: 'older', updatedAt: '2026-01-01T00:00:00.000Z' })
    );
    await expect(table.main).toHaveText('Продолжи Класична мафија, 21 играч');
    await expect(page.locator('html')).toHaveAttribute('lang', 'mk');
  });
});

test('the language can be switched mid-game, offline, and lists take its own word @offline @long', async ({
  table,
  page
}) => {
  await table.store(
    savedGame({
      moves: [
        { type: 'protect', target: 9 },
        { type: 'suspects', seats: [1, 2, 3] }
      ]
    })
  );
  await table.goOffline();
  await table.tap(table.main);
  await table.tap('bar.menu');
  for (const [language, words] of [
    ['az', 'Aysel, İlkin və Rəşad şübhə altındadır.'],
    ['mk', 'Сомнежот паѓа на Aysel, İlkin и Rəşad.'],
    ['ru', 'Под подозрением у нас Aysel, İlkin и Rəşad.']
  ]) {
    await page.getByRole('combobox').selectOption(language);
    await expect(page.locator('.lines p').first()).toHaveText(words);
  }
  expect((await table.where()).step.name).toBe('defence');
});

for (const [language, date] of [
  ['az', '7 mart 2026'],
  ['mk', '7 март 2026'],
  ['ru', '7 марта 2026']
]) {
  test(`a date in ${language} is ${date} @long`, async ({ table, page }) => {
    await table.prefer({ language });
    await table.store(
      savedGame({ startedAt: '2026-03-07T11:00:00.000Z', updatedAt: '2026-03-07T11:00:00.000Z' })
    );
    await table.open('history/');
    await expect(page.locator('main')).toContainText(date);
  });
}

test("every name's letters are loaded before the step's words first need them @long", async ({
  table,
  page
}) => {
  await table.put(savedGame({ players: 12, progress: { step: 'dusk' } }));
  await table.open('play/');
  await table.tap(table.main);
  await table.seat(1).waitFor();
  const isLoaded = (names) => document.fonts.check('700 1em "Cormorant Garamond"', names);
  await expect.poll(() => page.evaluate(isLoaded, NAMES.slice(0, 12).join(' '))).toBe(true);
});

test('ə, İ and Ѓ are drawn in our own fonts, offline @offline @long', async ({
  table,
  page,
  context
}) => {
  await table.store(
    savedGame({
      names: ['əİğşЃљ', ...NAMES],
      moves: [{ type: 'protect', target: 9 }],
      progress: { step: 'firstVote' }
    })
  );
  await table.goOffline();
  await table.tap(table.main);
  await table.seat(1).waitFor();
  await page.evaluate(() => document.fonts.ready);

  const devTools = await context.newCDPSession(page);
  const { root } = await devTools.send('DOM.getDocument');
  await devTools.send('CSS.enable');
  for (const [selector, family] of [
    ['[data-seat="1"] .name', /^Noto Sans/],
    ['.lines bdi', /^Cormorant/]
  ]) {
    const { nodeId } = await devTools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
    const used = async () => {
      const { fonts } = await devTools.send('CSS.getPlatformFontsForNode', { nodeId });
      return [
        ...new Set(
          fonts.map(({ isCustomFont, familyName }) => isCustomFont && family.test(familyName))
        )
      ];
    };
    await expect.poll(used, selector).toEqual([true]);
  }
});

test("before the app's scripts come, the first screen is in its language and offers Resume", async ({
  table,
  page
}) => {
  await table.prefer({ language: 'ru' });
  await table.store(savedGame({ progress: { step: 'dusk' } }));
  let letIn;
  const held = new Promise((resolve) => (letIn = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto(table.site.url, { waitUntil: 'commit' });
  await expect(table.main).toContainText(table.t('home.resume'));
  await expect(table.main).toContainText('12');
  await expect(page).toHaveTitle(table.t('app.name'));
  expect(await page.locator('main').innerText()).not.toMatch(/[a-z]/i);
  await expect(page.locator('[data-offline]')).toHaveText(table.t('offline.preparing'));

  await table.main.click();
  letIn();
  await expect(page.locator('[data-scene="dusk"]')).toBeVisible();
});
