import { createServer } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { gzipped } from '../browser/helpers/bytes';
import { Table } from '../browser/helpers/table';

const TYPES = {
  '': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml'
};
const EMPTY_PAGE =
  '<!doctype html><link rel="icon" href="data:,"><button onclick="this.append(1)">Tap</button>';

/** Serves the build gzipped, as a static host does, with an empty page at /empty . */
export async function gzipHost() {
  const bodies = new Map([['/empty', gzipSync(EMPTY_PAGE)]]);
  const server = createServer(({ url }, response) => {
    const [path] = url.split('?');
    try {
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
    serve: (path, body) => bodies.set(path, gzipSync(body)),
    stop: () => server.close().closeAllConnections()
  };
}

/** A new page at 4× CPU slowdown, on a link of 150 ms and 1.6 Mbit/s. */
export async function slowPage(context, { offline = false } = {}) {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const bytesPerSecond = 1_600_000 / 8;
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline,
    latency: 150,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond
  });
  return page;
}

/** A table that waits in real time: a stand-in clock would falsify what is measured. */
export function realTable(page, site) {
  const table = new Table(page, site);
  table.pass = table.skip = (milliseconds) => page.waitForTimeout(milliseconds);
  return table;
}

/** A device on its home screen, with a game, the whole app and the voice, which is fetched only once. */
export async function installed(context, site, game) {
  const table = realTable(await context.newPage(), site);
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
