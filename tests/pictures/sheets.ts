// Contact sheets of every screen, at three sizes, in Russian, whose words are the longest. Words pick sheets by name.
import { mkdirSync } from 'node:fs';
import { SCREENS } from '../browser/helpers/looks';
import { LONG_NAMES, savedGame } from '../helpers/games';
import { clubPages, oddPages, tournamentPages } from './pages';
import { atTable, browser, closeStudio, shoot } from './studio';

const WIDTHS = { landscape: 490, portrait: 325, phone: 242 };

/** Each kind of step once, on the table's own screen or on the town's. */
const game =
  (fields, { onTownScreen = false } = {}) =>
  async (table, take) => {
    const seen = new Set();
    table.everyoneLooks = false;
    await table.sitAt(savedGame(fields));
    const page = onTownScreen ? await table.page.context().newPage() : table.page;
    if (onTownScreen) await page.goto(`${table.site.url}town/`);
    await page.locator('[data-seat="1"]').waitFor();
    await table.play(async ({ step: { name } }) => {
      if (!seen.has(name)) await take(name, page);
      seen.add(name);
      return name === 'cards';
    });
  };

const SHEETS = {
  small: game({ rules: 'classic', players: 7, moderator: 'tablet' }),
  hosted: game({ players: 16 }),
  largest: game({ rules: 'classic', players: 30, names: LONG_NAMES }),
  sport: game({ rules: 'sport', players: 10 }),
  town: game({ players: 12 }, { onTownScreen: true }),
  club: clubPages,
  tournament: tournamentPages,
  odd: oddPages
};

async function contactSheet(name, visit) {
  const shots = { portrait: [], phone: [], landscape: [] };
  await atTable(
    async (table) => {
      await table.prefer({ language: 'ru', turnSeconds: 60 });
      await visit(table, async (caption, page = table.page) => {
        for (const [size, taken] of Object.entries(shots)) {
          await page.setViewportSize(SCREENS[size]);
          await table.pass(100);
          taken.push([caption, (await shoot(page)).toString('base64')]);
        }
      });
    },
    { serviceWorkers: name === 'odd' ? 'allow' : 'block' }
  );
  for (const [size, taken] of Object.entries(shots)) {
    const page = await browser.newPage({ viewport: { width: 2010, height: 300 } });
    const figures = taken.map(
      ([caption, jpeg]) =>
        `<span style="display:inline-grid">${caption}<img width="${WIDTHS[size]}" src="data:image/jpeg;base64,${jpeg}"></span>`
    );
    await page.setContent(`<body style="background:#999">${figures.join(' ')}`);
    await page.screenshot({ path: `.cache/sheets/${name}-${size}.png`, fullPage: true });
    await page.close();
  }
}

const asked = process.argv.slice(2).filter((word) => word !== '--sheet');
mkdirSync('.cache/sheets', { recursive: true });
for (const [name, visit] of Object.entries(SHEETS))
  if (asked.length === 0 || asked.includes(name)) await contactSheet(name, visit);
console.log('The contact sheets are in .cache/sheets/');
await closeStudio();
