// The taps of a whole hosted game, from "Ready" at the deal to the cards turned up, counted in a real browser.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';
import { forScripts } from '../browser/helpers/context';
import { listen } from '../browser/helpers/ears';
import { SCREENS } from '../browser/helpers/looks';
import { serveSite } from '../browser/helpers/site';
import { Table } from '../browser/helpers/table';
import { HOSTED_GAMES } from '../helpers/hostedGames';

const site = await serveSite();
const browser = await chromium.launch(launchOptions());
const rows = [];

for (const { record, moves } of HOSTED_GAMES) {
  const context = await forScripts(
    await browser.newContext({
      viewport: SCREENS.landscape,
      reducedMotion: 'reduce',
      serviceWorkers: 'block'
    })
  );
  await context.clock.install();
  await listen(context, 'works');
  const table = new Table(await context.newPage(), site);
  const looks = Object.fromEntries(record.players.map((_, index) => [index + 1, 1]));
  await table.sitAt({ ...record, progress: { looks } });
  Object.assign(table, { plan: [...moves], taps: 0 });

  const taps = { deal: 0, night: 0, day: 0, end: 0 };
  let [phase, counted] = ['deal', 0];
  const last = await table.play(({ step }) => {
    taps[phase] += table.taps - counted;
    [phase, counted] = [step.phase, table.taps];
    return step.name === 'cards';
  });
  if (last.record.moves.length !== moves.length) throw new Error(`${record.rules} went astray`);
  const { rules, players } = record;
  rows.push({ rules, players: players.length, moves: moves.length, ...taps, taps: counted });
  await context.close();
}

console.table(rows);
await browser.close();
site.stop();
