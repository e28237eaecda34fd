// Prints the figures of docs/performance.md. Arguments pick rows by a word of their names.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';
import { weigh } from '../browser/helpers/bytes';
import { forScripts } from '../browser/helpers/context';
import { SCREENS } from '../browser/helpers/looks';
import {
  balance,
  replayCommand,
  coldStart,
  emptyStart,
  emptyTap,
  firstPaint,
  gameTaps,
  heapGrowth,
  offlineResume
} from './measures';
import { gzipHost, percentile } from './rig';

const RUNS = 5;
/** Milliseconds for a browser that has just started to fall quiet. */
const SETTLING = 1500;
const ROWS = [
  ['Baseline: start of an empty page', 'ms', emptyStart],
  ['Cold start to the first paint', 'ms', firstPaint],
  ['Cold start to a usable first screen', 'ms', coldStart],
  ['Offline start to the resumed step', 'ms', offlineResume],
  ['Baseline: tap on an empty page, 95th percentile', 'ms', emptyTap],
  ['Tap to the next frame, 95th percentile', 'ms', gameTaps],
  ['Heap growth over ten games', '%', heapGrowth],
  ['Odds and fairer deck, 30 players, no slowdown', 'ms', balance],
  ['Replay of 2,000 Azerbaijani games of 20 players, in Node', 'ms', replayCommand('azerbaijani')],
  ['Replay of 2,000 Classic games of 20 players, in Node', 'ms', replayCommand('classic')]
];

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const site = await gzipHost();
const browser = await chromium.launch(launchOptions());
console.log(`Chromium ${browser.version()}, medians of ${RUNS}`);

for (const locale of ['en', 'ru']) {
  const { firstScreenJs, firstScreen, cached } = await weigh(browser, site, locale);
  console.log(
    `Gzipped kB in ${locale}: first screen's JS ${firstScreenJs.toFixed(1)}, all of it ${firstScreen.toFixed(1)}, cached ${cached.toFixed(1)}`
  );
}

await browser.close();

for (const [name, unit, measure] of ROWS) {
  if (words.length > 0 && !words.some((word) => name.toLowerCase().includes(word))) continue;
  const values = [];
  while (values.length < RUNS) {
    // A new profile on disk: any other kind of context keeps its IndexedDB in memory.
    const options = { ...launchOptions(), viewport: SCREENS.landscape, locale: 'en-GB' };
    const context = await forScripts(await chromium.launchPersistentContext('', options));
    await context.pages()[0].waitForTimeout(SETTLING);
    values.push(await measure(context, site));
    await context.close();
  }
  console.log(
    `${name}: ${percentile(values, 0.5).toFixed(0)} ${unit} (${values.map((value) => value.toFixed(0)).join(', ')})`
  );
}
site.stop();
