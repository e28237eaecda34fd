import { savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';
import { wordsIn } from './helpers/words';

/** Misspells features in every page and style sheet, so that the browser knows them no more than an old one does. */
const forget = (context, features) =>
  context.route(/(\/|\.css)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(features, '$&x') });
  });

// The service worker may still be filling its cache, through `forget`, when the host is stopped.
test.afterEach(({ context }) => context.unrouteAll({ behavior: 'wait' }));

test('a browser without dvh, :has, single transforms or URL.canParse draws the same table @long', async ({
  table,
  context,
  page
}) => {
  await table.sitAt(savedGame({ moderator: 'tablet', progress: { step: 'deal' } }));
  const boxes = () =>
    page
      .locator('[data-seat], .middle')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const modern = await boxes();

  await forget(context, /\ddvh|:has|(?<=[{;(])(translate|rotate|scale)(?=:)/g);
  await context.addInitScript(() => {
    delete URL.canParse;
    CSS.supports = () => false;
  });
  await table.open();
  await table.tap(table.main);
  await table.seat(1).waitFor();
  expect(await boxes()).toEqual(modern);

  expect(await page.evaluate(() => [URL.canParse('x'), URL.canParse('x:y')])).toEqual([
    false,
    true
  ]);

  await table.open('setup/');
  const label = (checked) =>
    page
      .getByRole('radiogroup', { name: table.t('setup.moderator') })
      .getByRole('radio', { checked })
      .locator('..');
  await expect(label(true)).not.toHaveCSS('box-shadow', 'none');
  await expect(label(false)).toHaveCSS('box-shadow', 'none');
});

test('a browser that is too old is told so in every language, even if no script runs', async ({
  page,
  context,
  site
}) => {
  await context.route('**/*.js', (route) => route.abort());
  async function notice() {
    await page.goto(`${site.url}setup/`);
    return page.evaluate(() => getComputedStyle(document.body, '::before').content);
  }
  expect(await notice()).toBe('none');
  await forget(context, /accent-color/g);
  const told = await notice();
  for (const language of ['en', 'az', 'mk', 'ru'])
    expect(told).toContain(wordsIn(language)('browser.tooOld'));
});

test('a notch covers no seat and no control, and pulling down does not reload @long', async ({
  table,
  context,
  page
}) => {
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 59, right: 59 } });
  for (const size of [
    { width: 844, height: 390 },
    { width: 1180, height: 820 }
  ]) {
    await page.setViewportSize(size);
    for (const open of [() => table.sitAt(savedGame({})), () => table.open('settings/')]) {
      await open();
      const edges = await page
        .locator('button:visible, a:visible')
        .evaluateAll((all) =>
          all
            .map((each) => each.getBoundingClientRect())
            .flatMap(({ left, right }) => [left, right])
        );
      expect(Math.min(...edges)).toBeGreaterThanOrEqual(59);
      expect(Math.max(...edges)).toBeLessThanOrEqual(size.width - 59);
    }
  }
  for (const root of ['html', 'body'])
    await expect(page.locator(root)).toHaveCSS('overscroll-behavior-y', 'none');
});
