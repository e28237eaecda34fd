import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** A built file as a static host sends it. */
export function gzipped(url) {
  const path = decodeURIComponent(new URL(url, 'http://host').pathname).replace(
    /\/$/,
    '/index.html'
  );
  return gzipSync(readFileSync(`build${path}`));
}

const kilobytes = (urls) =>
  [...new Set(urls)].reduce((sum, url) => sum + gzipped(url).length, 0) / 1000;

/** The gzipped kB that a first visit loads for its first screen, and that it then caches for offline play. */
export async function weigh(browser, site, locale = 'en-GB') {
  // The voice is fetched once the worker has the app, and is no part of the first screen.
  const first = await browser.newPage({ locale, serviceWorkers: 'block' });
  const loaded = [];
  first.on('request', (request) => loaded.push(request.url()));
  await first.goto(site.url, { waitUntil: 'networkidle' });
  await first.close();

  const context = await browser.newContext({ locale });
  const page = await context.newPage();
  await page.goto(site.url);
  await page.locator('[data-offline="ready"]').waitFor();
  const cached = await page.evaluate(async () => {
    const keys = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys())
    );
    return keys.flat().map(({ url }) => url);
  });
  await context.close();
  return {
    firstScreenJs: kilobytes(loaded.filter((url) => url.endsWith('.js'))),
    firstScreen: kilobytes(loaded),
    cached: kilobytes([...cached, '/service-worker.js'])
  };
}
