// Prints the figures of docs/performance.md. Arguments pick rows by a word of their names.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';
import { weigh } from '../browser/helpers/bytes';
import { scriptContext } from '../browser/helpers/context';
import { SCREENS } from '../browser/helpers/looks';
import {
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
const tapAt = (share) => async (context, site) => percentile(await gameTaps(context, site), share);
const ROWS = [
  ['Baseline: start of an empty page', 'ms', emptyStart],
  ['Cold start to the first paint', 'ms', firstPaint],
  ['Cold start to a usable first screen', 'ms', coldStart],
  ['Offline start to the resumed step', 'ms', offlineResume],
  ['Baseline: tap on an empty page, 95th percentile', 'ms', emptyTap],
  ['Tap to the next frame, 95th percentile', 'ms', tapAt(0.95)],
  ['Heap growth over ten games', '%', heapGrowth]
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

for (const [name, unit, measure] of ROWS) {
  if (words.length > 0 && !words.some((word) => name.toLowerCase().includes(word))) continue;
  const values = [];
  while (values.length < RUNS) {
    const context = await scriptContext(browser, { viewport: SCREENS.landscape });
    values.push(await measure(context, site));
    await context.close();
  }
  console.log(
    `${name}: ${percentile(values, 0.5).toFixed(0)} ${unit} (${values.map((value) => value.toFixed(0)).join(', ')})`
  );
}
await browser.close();
site.stop();
