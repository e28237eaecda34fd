import { readdirSync } from 'node:fs';
import { expect, test } from './helpers/test';

const routes = () =>
  readdirSync('build', { recursive: true })
    .filter((file) => file.endsWith('index.html'))
    .map((file) => file.replaceAll('\\', '/').replace('index.html', ''));

for (const basePath of ['', '/club/mafia']) {
  test.describe(`served at ${basePath}/`, () => {
    test.use({ basePath });

    test('after one visit every route starts offline, with or without its final slash @offline', async ({
      table
    }) => {
      await table.open();
      await table.goOffline();
      expect(routes()).toEqual(expect.arrayContaining(['', 'setup/', 'play/night/']));
      for (const route of [...routes(), 'setup', 'settings/?from=elsewhere']) {
        await table.page.goto(table.site.url + route);
        await expect(table.page.locator('h1').first(), route).toBeVisible();
        await expect(table.page.locator('h1').first(), route).not.toHaveText(
          /no such page|went wrong/
        );
      }
    });

    test('the browser finds the app installable, with its icons', async ({
      table,
      context,
      request
    }) => {
      await table.open();
      const devTools = await context.newCDPSession(table.page);
      const { errors, manifest } = await devTools.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ startUrl: table.site.url, scope: table.site.url });
      const apple = await table.page
        .locator('link[rel="apple-touch-icon"]')
        .evaluate(({ href }) => href);
      for (const url of [apple, ...manifest.icons.map((icon) => icon.url)]) {
        expect((await request.get(url)).headers()['content-type'], url).toBe('image/png');
      }
    });
  });
}

test('"ready offline" is not said when a file could not be cached @offline', async ({
  table,
  context
}) => {
  await context.route('**/icons/icon-192.png*', (route) => route.fulfill({ status: 500 }));
  await table.open();
  await expect(table.page.locator('[data-offline]')).toHaveText(table.t('offline.unavailable'));
});

test.describe('on an iPad', () => {
  test.use({
    hasTouch: true,
    userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.4 Safari/605.1.15'
  });

  test('Install gives the steps for Add to Home Screen', async ({ table }) => {
    await table.open();
    await table.tap('install.offer');
    await expect(table.page.getByText('tap Share, then Add to Home Screen')).toBeVisible();
  });
});

test("Install opens the browser's own prompt where there is one", async ({ table }) => {
  await table.open();
  await table.page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: () => (window.prompted = true) })
    )
  );
  await table.tap('install.offer');
  expect(await table.page.evaluate('window.prompted')).toBe(true);
});
