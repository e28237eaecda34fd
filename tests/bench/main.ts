// Prints the figures of docs/performance.md. Arguments pick rows by a word of their names.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';
import { weigh } from '../browser/helpers/bytes';
import { forScripts } from '../browser/helpers/context';
import { SCREENS } from '../browser/helpers/looks';
import { balance, heapGrowth, replayCommand } from './measures';
import { gzipHost, percentile } from './rig';
import * as starts from './starts';
import * as taps from './tapTimes';

const RUNS = Number(process.env.RUNS ?? 3);
/** These are quick, and every ratio rests on a baseline. */
const runsOf = (measure) =>
  [...Object.values(starts), taps.emptyPage].includes(measure) ? 3 * RUNS : RUNS;
/** Milliseconds for a browser that has just started to fall quiet. */
const SETTLING = 1500;

/** The rows of a group are also given as ratios to its first, which is run whenever one of them is. */
const AGAINST_EMPTY = [
  [
    ['Baseline: start of an empty page', starts.emptyStart],
    ['Cold start until Resume is offered', starts.coldStart],
    ['Cold start until the scripts have run', starts.scriptsStart],
    ['Floor of a launch: the replay, and no screens', starts.blankFloor],
    ['Floor of a launch: the replay, and a plain table', starts.plainFloor],
    ['Floor of a launch: the replay, and the same screens', starts.screensFloor],
    ['Offline launch, through Resume, to the table', starts.offlineResume],
    ['From a tap on Resume, a second after launch, to the table', starts.resumeAfterWait]
  ],
  [
    ['Baseline: tap on an empty page', taps.emptyPage],
    ['Tap with 20 seats', taps.twentySeats],
    ['Tap with 30 seats', taps.thirtySeats],
    ['Tap on Undo, from move 200', taps.undo],
    ['Tap for a sport foul', taps.sportFoul],
    ['Tap in a passed-round look', taps.roundScreenView],
    ['Tap in a Classic night of 22 roles', taps.everyRole]
  ]
];
const ALONE = [
  ['Heap growth over ten games, compiled code aside', heapGrowth, '%'],
  ['Odds and fairer deck, 30 players, no slowdown', balance],
  ['Replay of 2,000 Azerbaijani games of 20 players, in Node', replayCommand('azerbaijani')],
  ['Replay of 2,000 Classic games of 20 players, in Node', replayCommand('classic')]
];

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const isAsked = ([name]) =>
  words.length === 0 || words.some((word) => name.toLowerCase().includes(word));

const site = await gzipHost();
const browser = await chromium.launch(launchOptions());
console.log(`Chromium ${browser.version()}: each row's median, and then its runs`);

for (const locale of isAsked(['bytes']) ? ['en', 'ru'] : []) {
  const { firstScreenJs, firstScreen, cached } = await weigh(browser, site, locale);
  console.log(
    `Gzipped kB in ${locale}: first screen's JS ${firstScreenJs.toFixed(1)}, all of it ${firstScreen.toFixed(1)}, cached ${cached.toFixed(1)}`
  );
}
await browser.close();

function print(name, values, unit, baseline) {
  const median = percentile(values, 0.5);
  const ratio = baseline ? `, ${(median / baseline).toFixed(1)}×` : '';
  console.log(
    `${name}: ${Math.round(median)} ${unit}${ratio} (${values.map(Math.round).join(', ')})`
  );
  return median;
}

/** A measure gives its value, or that and its floors'. */
async function report([name, measure, unit = 'ms'], baseline = undefined) {
  const [values, floors] = [[], {}];
  while (values.length < runsOf(measure)) {
    // A new profile on disk: any other kind of context keeps its IndexedDB in memory.
    const options = { ...launchOptions(), viewport: SCREENS.landscape, locale: 'en-GB' };
    const context = await forScripts(await chromium.launchPersistentContext('', options));
    await context.pages()[0].waitForTimeout(SETTLING);
    const result = await measure(context, site);
    values.push(result.value ?? result);
    for (const [floor, value] of Object.entries(result.floors ?? {}))
      (floors[floor] ??= []).push(value);
    await context.close();
  }
  const median = print(name, values, unit, baseline);
  for (const [floor, runs] of Object.entries(floors)) print(`  ${floor}`, runs, unit, baseline);
  return median;
}

for (const group of AGAINST_EMPTY.filter((rows) => rows.some(isAsked))) {
  const baseline = await report(group[0]);
  for (const row of group.slice(1).filter(isAsked)) await report(row, baseline);
}
for (const row of ALONE.filter(isAsked)) await report(row);
site.stop();
