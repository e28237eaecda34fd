import { cpSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';
import { gzipped } from '../browser/helpers/bytes';
import { forScripts } from '../browser/helpers/context';
import { SCREENS } from '../browser/helpers/looks';

const TYPES = {
  '': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml'
};

export const SLOWDOWN = 4;
/** Milliseconds for a browser that has just started to fall quiet. */
const SETTLING = 500;

/** Serves the build gzipped, as a static host does. */
export async function gzipHost() {
  const bodies = new Map();
  const server = createServer(({ url }, response) => {
    const [path] = url.split('?');
    try {
      // The voice is asked for by ranges, which may not be gzipped.
      if (extname(path) === '.mp3') return response.end(readFileSync(`build${path}`));
      if (!bodies.has(path)) bodies.set(path, gzipped(path));
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response
        .writeHead(200, {
          'content-encoding': 'gzip',
          'content-type': type,
          'cache-control': 'max-age=600'
        })
        .end(bodies.get(path));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections()
  };
}

/** A new page at 4× CPU slowdown, on a link of 150 ms and 1.6 Mbit/s. */
export async function slowPage(context, { offline = false } = {}) {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const bytesPerSecond = 1_600_000 / 8;
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline,
    latency: 150,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond
  });
  return page;
}

/** Works in a profile on disk. Any other kind of context keeps its IndexedDB in memory. */
async function inProfile(folder, work) {
  const options = { ...launchOptions(), viewport: SCREENS.landscape, locale: 'en-GB' };
  const context = await forScripts(await chromium.launchPersistentContext(folder, options));
  try {
    await context.pages()[0].waitForTimeout(SETTLING);
    return await work(context);
  } finally {
    await context.close();
  }
}

/** Runs a measure on a device that has never seen the app. */
export const onNewDevice = (measure) => (build) =>
  inProfile('', (context) => measure(context, build));

const installedBuilds = new Set();

/** Runs a measure on a device that has the whole app and its voice. Each gets a copy of one such profile. */
export const onInstalledDevice = (measure) => async (build) => {
  const [original, copy] = ['installed', 'copy'].map((name) =>
    join(build.root, '.cache', 'profiles', name)
  );
  if (!installedBuilds.has(build)) {
    rmSync(original, { recursive: true, force: true });
    await inProfile(original, async (context) => {
      const page = await context.newPage();
      await page.goto(build.site.url);
      await page.locator('[data-offline="ready"]').waitFor({ timeout: 120_000 });
    });
    installedBuilds.add(build);
  }
  rmSync(copy, { recursive: true, force: true });
  cpSync(original, copy, { recursive: true });
  return inProfile(copy, (context) => measure(context, build));
};

/** Puts a game into the device's store, and ends on the home screen. */
export async function homeWith(game, context, { Table, site }) {
  const table = new Table(await context.newPage(), site);
  await table.store(game);
  await table.page.locator('[data-offline="ready"]').waitFor();
  return table;
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Milliseconds from the start of navigation to the frame after `selector` appears. It taps `through` on the way. */
export async function timeTo(page, url, selector, through = ':not(*)', after = 0) {
  await page.addInitScript(`window.shown = new Promise((resolve) => {
    let tapped = false;
    new MutationObserver((_, observer) => {
      const link = !tapped && document.querySelector(${JSON.stringify(through)});
      if (link) (tapped = true), setTimeout(() => ((window.tappedAt = performance.now()), link.click()), ${after});
      if (!document.querySelector(${JSON.stringify(selector)})) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  })`);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate('shown');
}
