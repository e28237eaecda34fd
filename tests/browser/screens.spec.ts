import { axeViolations, glow, misfits, SCREENS } from './helpers/looks';
import { expect, test } from './helpers/test';
import { tour } from './helpers/tour';

/** Resolves once the page has been told of its new size. */
async function resize(page, size) {
  if (page.viewportSize().width === size.width) return;
  await page.evaluate(() => {
    window.resized = new Promise((resolve) => addEventListener('resize', resolve, { once: true }));
  });
  await page.setViewportSize(size);
  await page.evaluate('resized.then(() => {})');
}

// Each language gets one of the four kinds of game; the longest gets the longest game.
for (const [rules, moderator, language] of [
  ['azerbaijani', 'host', 'mk'],
  ['azerbaijani', 'tablet', 'ru'],
  ['classic', 'host', 'az'],
  ['classic', 'tablet', 'en']
]) {
  test(`every screen of ${rules} with a ${moderator}, in ${language}, at the largest table, fits and passes axe @long`, async ({
    table
  }) => {
    const { page } = table;
    const nightGlow = [];
    await table.prefer({ language, turnSeconds: 60 });
    await tour(table, rules, moderator, async (screen) => {
      expect.soft(await axeViolations(page), screen).toEqual([]);
      if (
        moderator === 'tablet' &&
        (await page
          .locator('[data-scene="turn"], [data-scene="sleep"], [data-scene="dusk"]')
          .count())
      ) {
        nightGlow.push(await glow(page));
      }
      for (const size of ['landscape', 'portrait', 'phone']) {
        await resize(page, SCREENS[size]);
        expect
          .soft(await misfits(page, { whole: size !== 'phone' }), `${screen}, ${size}`)
          .toEqual([]);
      }
      await resize(page, SCREENS.landscape);
    });

    if (moderator === 'host') return;
    expect(nightGlow.length).toBeGreaterThan(10);
    expect(Math.max(...nightGlow)).toBeLessThan(0.02);
    expect(Math.max(...nightGlow) - Math.min(...nightGlow)).toBeLessThan(0.005);
  });
}

async function doubleTheText(context, page) {
  const devTools = await context.newCDPSession(page);
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
}

test('a game fits with text at 200% @long', async ({ table, context, page }) => {
  await page.setViewportSize(SCREENS.portrait);
  await doubleTheText(context, page);
  await table.prefer({ language: 'ru' });
  await tour(table, 'azerbaijani', 'host', async (screen) => {
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('32px');
    expect.soft(await misfits(page, { whole: false }), screen).toEqual([]);
  });
});

test('the pages around a game pass axe, and fit at every size and with text at 200% @offline @long', async ({
  table,
  context,
  page
}) => {
  const pages = [
    '',
    'setup/',
    'settings/',
    'recordings/',
    'recordings/tonight/',
    'practice/',
    'play/'
  ];
  await table.prefer({ language: 'mk' });
  for (const path of pages) {
    await table.open(path);
    expect.soft(await axeViolations(page), path).toEqual([]);
    for (const [name, size] of Object.entries(SCREENS)) {
      await resize(page, size);
      expect.soft(await misfits(page, { whole: name !== 'phone' }), `${path}, ${name}`).toEqual([]);
    }
  }
  await page.setViewportSize(SCREENS.portrait);
  await doubleTheText(context, page);
  for (const path of pages) {
    await table.open(path);
    expect.soft(await misfits(page, { whole: false }), `${path}, 200%`).toEqual([]);
  }
});
