import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { stepOf } from '../../src/lib/machines/game';
import { settle } from '../../src/lib/record/position';
import { living } from '../../src/lib/engine/table';
import { seeded } from '../../src/lib/engine/chance';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { randomSetup } from '../../src/lib/simulation/random';
import { NAMES, savedGame } from '../helpers/games';
import { Table } from '../browser/helpers/table';
import { percentile, realTable, slowPage } from './rig';

/** Milliseconds from the start of navigation to the frame after `selector` appears. It taps `through` on the way. */
async function timeTo(page, url, selector, through = ':not(*)') {
  await page.addInitScript(`window.shown = new Promise((resolve) => {
    let tapped = false;
    new MutationObserver((_, observer) => {
      const link = !tapped && document.querySelector(${JSON.stringify(through)});
      if (link) (tapped = true), setTimeout(() => link.click());
      if (!document.querySelector(${JSON.stringify(selector)})) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  })`);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate('shown');
}

export const emptyStart = async (context, site) =>
  timeTo(await slowPage(context), `${site.url}empty`, 'button');

/** Usable means that the scripts have run and the store has been read, so that Resume is there if it should be. */
export const coldStart = async (context, site) =>
  timeTo(await slowPage(context), site.url, '[data-store="read"]');

/** The first screen is prerendered, and its links work from its first paint. */
export async function firstPaint(context, site) {
  const page = await slowPage(context);
  await page.goto(site.url);
  return page.evaluate(
    `new Promise((resolve) => new PerformanceObserver((list) => list.getEntriesByName('first-contentful-paint').forEach(({ startTime }) => resolve(startTime))).observe({ type: 'paint', buffered: true }))`
  );
}

/** Thirty players, of whom ten or fewer are left. */
function lateGame() {
  const { rules, options, players } = savedGame({ rules: 'classic', players: 30 });
  for (let seed = 0; ; seed++) {
    for (const position of randomGame(
      { rules, options, roles: players.map(({ role }) => role) },
      seeded(seed)
    )) {
      const { snapshot } = settle(position);
      if (living(snapshot.context.game).length > 10 || stepOf(snapshot).name !== 'discussion')
        continue;
      return savedGame({
        rules,
        players: 30,
        moves: asRecord(position).moves,
        progress: { step: 'discussion' }
      });
    }
  }
}

/** From launch on the home screen, through a tap on Resume, to the table. */
export async function offlineResume(context, site) {
  const table = realTable(await context.newPage(), site);
  await table.store(lateGame());
  await table.page.locator('[data-offline="ready"]').waitFor();
  await table.page.close();
  return timeTo(
    await slowPage(context, { offline: true }),
    site.url,
    '[role="timer"]',
    'a[href*="play"]'
  );
}

/** From each click to the end of the first frame in which nothing waits to be saved. */
const TIME_TAPS = `window.taps = [];
addEventListener('click', ({ timeStamp }) => {
  const frame = () => requestAnimationFrame(() => {
    if (document.querySelector('[data-saving="true"]')) return frame();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => taps.push(performance.now() - timeStamp);
    port2.postMessage(0);
  });
  frame();
}, true);`;

async function tapTimes(page, tap) {
  await page.evaluate(TIME_TAPS);
  await tap();
  await page.waitForTimeout(500);
  return page.evaluate('taps');
}

export async function emptyTap(context, site) {
  const page = await slowPage(context);
  await page.goto(`${site.url}empty`);
  const taps = await tapTimes(page, async () => {
    for (let tap = 0; tap < 60; tap++) await page.getByRole('button').click();
  });
  return percentile(taps, 0.95);
}

export async function gameTaps(context, site) {
  const table = realTable(await slowPage(context), site);
  await table.sitAt(savedGame({ rules: 'classic', players: 30, progress: { step: 'village' } }));
  await table.page.evaluate('navigator.serviceWorker.ready');
  return percentile(await tapTimes(table.page, () => table.play(() => table.taps > 60)), 0.95);
}

/** The heap after ten games in one page, against after one, in per cent. It needs no slowdown. */
export async function heapGrowth(context, site) {
  await context.clock.install();
  const table = new Table(await context.newPage(), site);
  const devTools = await context.newCDPSession(table.page);
  table.everyoneLooks = false;
  await table.open();
  await table.setUp({ names: NAMES.slice(0, 8) });
  const heaps = [];
  while (heaps.length < 10) {
    await table.play();
    await table.tap('end.rematch');
    await table.tap('setup.start');
    await table.button('round.ready').waitFor();
    await devTools.send('HeapProfiler.collectGarbage');
    heaps.push((await devTools.send('Runtime.getHeapUsage')).usedSize);
  }
  return (heaps[9] / heaps[0] - 1) * 100;
}

/** From opening set-up, with the worker cold, to the last of its figures. */
export async function balance(context, site) {
  const draft = JSON.stringify({ rules: 'classic', names: NAMES });
  await context.addInitScript(
    `localStorage.setItem('mafia-moderator.draft', ${JSON.stringify(draft)})`
  );
  return timeTo(await context.newPage(), `${site.url}setup/`, '[data-balance="done"]');
}

const games = new Map();

/** Decks, own roles and house rules are all by chance, so nearly every game has a chart of its own. */
export const replayCommand = (rules) => () => {
  if (!games.has(rules))
    games.set(
      rules,
      Array.from({ length: 2000 }, (_, seed) => {
        const draw = seeded(seed);
        return asRecord([...randomGame(randomSetup(rules, 20, draw), draw)].at(-1));
      })
    );
  mkdirSync('.cache', { recursive: true });
  writeFileSync('.cache/games.json', JSON.stringify(games.get(rules)));
  const start = performance.now();
  execFileSync(process.execPath, ['dist/cli/main.js', 'replay', '.cache/games.json'], {
    stdio: 'ignore'
  });
  return performance.now() - start;
};
