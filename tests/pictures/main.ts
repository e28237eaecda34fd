// Takes the README's and the manifest's pictures or, with --sheet, contact sheets of every step.
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';
import { listen } from '../browser/helpers/ears';
import { savedGame } from '../helpers/games';
import { forScripts } from '../browser/helpers/context';
import { SCREENS } from '../browser/helpers/looks';
import { serveSite } from '../browser/helpers/site';
import { Table } from '../browser/helpers/table';

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

async function atTable(viewport, work) {
  const context = await forScripts(
    await browser.newContext({ viewport, locale: 'en-GB', reducedMotion: 'reduce' })
  );
  await context.clock.install();
  await listen(context, 'works');
  await work(new Table(await context.newPage(), site));
  await context.close();
}

async function shoot(page, path = undefined) {
  await page.evaluate('document.fonts.ready');
  return page.screenshot({ path, type: 'jpeg', quality: 88 });
}

const pick = (type, target) => ({ type, target });
const roles =
  'citizen mayor don citizen traitor citizen commissar mafioso citizen kamikaze wolf citizen maniac citizen mafioso citizen'.split(
    ' '
  );
const moves = [
  pick('protect', 7),
  { type: 'suspects', seats: [4, 8] },
  { type: 'vote', tally: { 4: 6, 8: 10 } },
  pick('attack', 12),
  { type: 'suspects', seats: [] },
  pick('attack', 1),
  pick('shoot', 14),
  ...[
    [4, 11],
    [5, 3],
    [6, 11],
    [7, 11],
    [9, 3],
    [10, 16]
  ].map(([by, target]) => ({ type: 'nominate', by, target }))
];
const firstVote = savedGame({
  roles,
  moves: [...moves.slice(0, 7), { type: 'nominate', by: 3, target: 6 }, ...moves.slice(7)]
});
const news = savedGame({
  roles,
  moderator: 'tablet',
  moves: moves.slice(0, 7),
  progress: { step: 'news' }
});

async function pictures() {
  const host =
    (...paths) =>
    async (table) => {
      await table.sitAt(firstVote);
      await table.tap('bar.show');
      for (const path of paths) await shoot(table.page, path);
    };
  await atTable(SCREENS.landscape, host('docs/images/host.jpg', 'static/screenshots/wide.jpg'));
  await atTable(SCREENS.phone, host('static/screenshots/narrow.jpg'));
  await atTable(SCREENS.landscape, async (table) => {
    await table.sitAt(news);
    await shoot(table.page, 'docs/images/news.jpg');
  });
  await atTable(SCREENS.landscape, async (table) => {
    await table.sitAt(
      savedGame({
        rules: 'classic',
        moderator: 'tablet',
        moves: ['attack', 'save', 'investigate'].map((type) => pick(type, 9))
      })
    );
    await table.play(({ step }) => step.awaits === 'pair');
    await table.passUntil(() => table.seat(2).isEnabled());
    for (const seat of [2, 8]) await table.tap(table.seat(seat));
    await shoot(table.page, 'docs/images/night.jpg');
  });
}

/** One sheet for each table and each way of holding the device, in Russian, whose words are the longest. */
async function contactSheet(game) {
  const shots = { landscape: [], portrait: [], phone: [] };
  await atTable(SCREENS.landscape, async (table) => {
    const seen = new Set();
    table.everyoneLooks = false;
    await table.prefer({ language: 'ru', turnSeconds: 60 });
    await table.sitAt(savedGame(game));
    await table.play(async ({ step: { name } }) => {
      if (seen.has(name)) return false;
      seen.add(name);
      for (const [size, taken] of Object.entries(shots)) {
        await table.page.setViewportSize(SCREENS[size]);
        await table.pass(100);
        taken.push((await shoot(table.page)).toString('base64'));
      }
      return name === 'cards';
    });
  });
  for (const [size, taken] of Object.entries(shots)) {
    const page = await browser.newPage({ viewport: { width: 2000, height: 600 } });
    const width = { landscape: 490, portrait: 325, phone: 242 }[size];
    await page.setContent(
      `<body style="background:#555">${taken.map((jpeg) => `<img width="${width}" src="data:image/jpeg;base64,${jpeg}">`).join(' ')}`
    );
    await page.screenshot({ path: `.cache/sheets/${game.players}-${size}.png`, fullPage: true });
    await page.close();
  }
}

if (process.argv.includes('--sheet')) {
  mkdirSync('.cache/sheets', { recursive: true });
  await contactSheet({ rules: 'classic', players: 4, moderator: 'tablet' });
  await contactSheet({ players: 16 });
  await contactSheet({ rules: 'classic', players: 30 });
  console.log('The contact sheets are in .cache/sheets/');
} else {
  await pictures();
}
await browser.close();
site.stop();
