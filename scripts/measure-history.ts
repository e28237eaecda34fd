// Prints figures for docs/code/figures.md: how long pages take to open with many games stored.
// Build the site first.
import { chromium, type Page } from '@playwright/test';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:http';
import { loadavg } from 'node:os';
import sirv from 'sirv';
import { NEWEST_FORMAT } from '../src/lib/record/format';
import type { SavedGame } from '../src/lib/record/record';
import { deathsOf } from '../src/lib/record/standing';
import { summaryOf } from '../src/lib/record/summary';
import { RULE_SETS, rulesOf } from '../src/lib/machines/game/ruleSets';

import type { Move } from '../src/lib/engine/moves';
import { drawOne, seeded, shuffled } from '../src/lib/engine/chance';
import { randomSetup } from './simulate/random';
import { launchOptions } from './chromium';

const SIZES = [1, 1000, 10_000];
const RUNS = 5;
/** Milliseconds of processor time in two seconds. */
const QUIET = 40;
const BATCH = 500;
const CLUB = Array.from({ length: 60 }, (_, index) => `Member ${index + 1}`);

/** Each page, and what is on it once it has opened. */
const PAGES = { '': '[data-store="read"]', 'history/': 'article', 'standings/': 'tbody tr' };

function playedGame(seed: number): SavedGame {
  const draw = seeded(seed);
  const { id, minPlayers, maxPlayers } = drawOne(RULE_SETS, draw);
  const setup = randomSetup(id, Math.min(maxPlayers, Math.max(minPlayers, 8 + draw(9))), draw);
  const moves: Move[] = [];
  const rules = rulesOf(setup);
  const game = rules.players.playRandomly(rules.begin(setup), draw, (move) => moves.push(move));
  const names = shuffled(CLUB, draw);
  const when = new Date(Date.UTC(2020, 0, 1, seed * 3)).toISOString();
  return {
    format: NEWEST_FORMAT,
    id: `game-${seed}`,
    rules: setup.rules,
    options: setup.options,
    players: setup.roles.map((role, at) => ({ name: names[at] ?? '', personId: names[at], role })),
    moves,
    startedAt: when,
    updatedAt: when,
    status: 'finished',
    moderator: 'host',
    deal: 'tablet',
    outcome: game.result ? { result: game.result, deaths: deathsOf(game) } : undefined
  };
}

async function store(page: Page, records: readonly SavedGame[]): Promise<void> {
  const rows = records.map((record) => [
    { id: record.id, writer: '', revision: 1, record },
    summaryOf(record)
  ]);
  await page.evaluate(async (text) => {
    const request = indexedDB.open('mafia-moderator');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const transaction = request.result.transaction(['games', 'summaries'], 'readwrite');
    for (const [row, summary] of JSON.parse(text)) {
      transaction.objectStore('games').put(row);
      transaction.objectStore('summaries').put(summary);
    }
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    request.result.close();
  }, JSON.stringify(rows));
}

const median = (values: number[]): number =>
  Math.round(values.sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN);

/**
 * From the start of the navigation to the first frame with the page's content, by the page's own
 * clock. In brackets, the processor time of all of Chromium, which other work on the machine changes less.
 */
async function opening(page: Page, url: string, content: string): Promise<string> {
  const chrome = await page.context().browser()?.newBrowserCDPSession();
  const spent = async (): Promise<number> => {
    const { processInfo = [] } = (await chrome?.send('SystemInfo.getProcessInfo')) ?? {};
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  };
  // After thousands of games are written at once, the browser is busy tidying its files for a while.
  for (let last = -Infinity; (await spent()) - last > QUIET; await page.waitForTimeout(2000))
    last = await spent();
  const times: number[] = [];
  const work: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const before = await spent();
    await page.goto(url, { waitUntil: 'commit' });
    const time = await page.waitForFunction(
      (selector) => (document.querySelector(selector) ? performance.now() : 0),
      content,
      { timeout: 0 }
    );
    times.push(await time.jsonValue());
    work.push((await spent()) - before);
  }
  return `${median(times)} ms (${median(work)})`;
}

const server = createServer(sirv('build'));
await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
// A persistent profile, as any other keeps its IndexedDB in memory.
const browser = await chromium.launchPersistentContext('', {
  ...launchOptions(),
  reducedMotion: 'reduce'
});
try {
  const page = await browser.newPage();
  await page.goto(site);
  await page.locator('[data-offline="ready"]').waitFor({ timeout: 120_000 });

  console.log('| Games stored | Home | History | Standings |\n| --: | --: | --: | --: |');
  let stored = 0;
  for (const size of SIZES) {
    while (stored < size) {
      const length = Math.min(BATCH, size - stored);
      await store(
        page,
        Array.from({ length }, () => playedGame(stored++))
      );
    }
    const times: string[] = [];
    for (const [path, content] of Object.entries(PAGES))
      times.push(await opening(page, site + path, content));
    console.log(`| ${size} | ${times.join(' | ')} |`);
  }
  console.log(`\nLoad average: ${loadavg()[0]?.toFixed(1)}`);
} finally {
  await browser.close();
  server.close();
}
