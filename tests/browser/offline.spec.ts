import { readdirSync } from 'node:fs';
import { expect, test } from './helpers/test';

/** The phone's page is no part of the app, and is in no cache. */
const routes = () =>
  readdirSync('build', { recursive: true })
    .filter((file) => file.endsWith('index.html') && !file.startsWith('phone'))
    .map((file) => file.replaceAll('\\', '/').replace('index.html', ''));

for (const basePath of ['', '/club/mafia']) {
  test.describe(`served at ${basePath}/`, () => {
    test.use({ basePath });

    test('an address that is missing leads back to the first screen @offline @long', async ({
      table,
      errors
    }) => {
      const answer = await table.page.goto(`${table.site.url}no/such/page`);
      expect(answer.status()).toBe(404);
      await table.page.getByRole('link', { name: table.t('error.home') }).click();
      await expect(table.page).toHaveURL(table.site.url);
      await expect(table.button('home.new')).toBeVisible();
      expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
    });

    test('after one visit every route starts offline, with or without its final slash @offline @long', async ({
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
      await table.open('settings/');
      await table.tap('notices.title');
      await table.page.locator('summary', { hasText: 'xstate' }).last().click();
      await expect(table.page.locator('[open]')).toContainText('Permission is hereby granted');
    });

    test('the browser finds the app installable, with its icons', async ({
      table,
      context,
      request
    }) => {
      await table.open();
      // Its link is relative, and must outlast a change of address.
      await table.tap('home.settings');
      await table.tap('check.open');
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

for (const [what, file] of [
  ['a file', '**/icons/icon-192.png*'],
  ['the worker', '**/service-worker.js']
]) {
  test(`while ${what} can't be fetched the first screen says so, and then mends with no reload @offline @long`, async ({
    table,
    context,
    errors
  }) => {
    await context.route(file, (route) => route.fulfill({ status: 500 }));
    await table.open();
    const status = table.page.locator('[data-offline]');
    await expect(status).toHaveText(table.t('offline.interrupted'));
    await context.unroute(file);
    await table.pass(8000);
    await expect(status).toHaveText(table.t('offline.ready'));
    expect(errors.splice(0).filter((error) => !error.includes('500'))).toEqual([]);
  });
}

test('"Ready offline" waits for the voice, and what is missing can be fetched @offline @long', async ({
  table,
  context
}) => {
  await context.route('**/voice/**', (route) => route.abort());
  await table.open();
  const status = table.page.locator('[data-offline]');
  await expect(status).toHaveText(table.t('offline.voiceless'));
  await context.unroute('**/voice/**');
  await table.tap('clips.retry');
  await expect(status).toHaveText(table.t('offline.ready'));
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
