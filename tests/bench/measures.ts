// The measures that are taken with no slowdown.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';
import { seeded, shuffled } from '../../src/lib/engine/chance';
import { cardsOf } from '../../src/lib/engine/deck';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { NAMES } from '../helpers/games';
import { weigh } from '../browser/helpers/bytes';
import { onInstalledDevice, onNewDevice, timeTo } from './rig';

export async function bytes({ site }) {
  const browser = await chromium.launch(launchOptions());
  return weigh(browser, site).finally(() => browser.close());
}

/** The bytes of JavaScript's heap in a snapshot, which follows a garbage collection, less those of compiled code. */
async function heapSize(devTools) {
  let json = '';
  const take = ({ chunk }) => (json += chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', take);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', take);
  const { snapshot, nodes } = JSON.parse(json);
  const {
    node_fields: fields,
    node_types: [types]
  } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!['code', 'native'].includes(types[nodes[at]]))
      bytes += nodes[at + fields.indexOf('self_size')];
  return bytes;
}

/** The heap after ten games in one page, and how much of it came after the first, in kB. */
export const heap = onInstalledDevice(async (context, { Table, site }) => {
  await context.clock.install();
  const table = new Table(await context.newPage(), site);
  const devTools = await context.newCDPSession(table.page);
  table.everyoneLooks = false;
  await table.open();
  await table.setUp({ rules: 'classic', names: NAMES.slice(0, 7) });
  const heaps = [];
  while (heaps.length < 10) {
    await table.play();
    await table.tap('end.rematch');
    await table.tap('setup.start');
    await table.button('round.ready').waitFor();
    heaps.push([0, 9].includes(heaps.length) && (await heapSize(devTools)));
  }
  return { size: heaps[9] / 1000, growth: (heaps[9] - heaps[0]) / 1000 };
});

/** From opening set-up, through its options and with the worker cold, to the last of its figures. */
export const balance = onNewDevice(async (context, { site }) => {
  const draft = JSON.stringify({ rules: 'classic', names: NAMES });
  await context.addInitScript(
    `localStorage.setItem('mafia-moderator.draft', ${JSON.stringify(draft)})`
  );
  const page = await context.newPage();
  return timeTo(page, `${site.url}setup/`, '[data-balance="done"]', 'footer [aria-haspopup]');
});

export const REPLAYED = 200;
const games = new Map();

/** The games are in format 2, with no own role and the usual house rules, so that any release can read them. */
function gameOf(rules, seed) {
  const draw = seeded(seed);
  const roles = shuffled(cardsOf(rulesOf({ rules }).deckFor(20)), draw);
  const game = asRecord([...randomGame({ rules, options: {}, roles }, draw)].at(-1));
  const isReadable = game.moves.every(({ type }) => !['overrule', 'skipTurn'].includes(type));
  return isReadable ? { ...game, format: 2, options: {} } : gameOf(rules, seed + REPLAYED);
}

export const replayCommand = (rules) => () => {
  if (!games.has(rules))
    games.set(
      rules,
      Array.from({ length: REPLAYED }, (_, seed) => gameOf(rules, seed))
    );
  mkdirSync('.cache', { recursive: true });
  writeFileSync('.cache/games.json', JSON.stringify(games.get(rules)));
  const start = performance.now();
  execFileSync(process.execPath, ['dist/cli/main.js', 'replay', '.cache/games.json'], {
    stdio: 'ignore'
  });
  return performance.now() - start;
};
