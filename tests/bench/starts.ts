import { seeded } from '../../src/lib/engine/chance';
import { living } from '../../src/lib/engine/table';
import { stepOf } from '../../src/lib/machines/game';
import { settle } from '../../src/lib/record/position';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { savedGame } from '../helpers/games';
import { markupIn, serveLaunch, stylesIn } from './floor/pages';
import { BARE_HOME, plainTable } from './floor/plain';
import { installed, realTable, slowPage, timeTo } from './rig';

const TABLE = '[role="timer"]';
/** In milliseconds. */
const A_FINGER = 1000;
const RESUME = '[data-resume]:not([hidden])';

/** Thirty players, of whom ten or fewer are left. */
function lateGame() {
  const { rules, options, players } = savedGame({ rules: 'classic', players: 30 });
  const setup = { rules, options, roles: players.map(({ role }) => role) };
  for (let seed = 0; ; seed++) {
    for (const position of randomGame(setup, seeded(seed))) {
      const { snapshot } = settle(position);
      if (living(snapshot.context.game).length > 10 || stepOf(snapshot).name !== 'discussion')
        continue;
      const { moves } = asRecord(position);
      return savedGame({ rules, players: 30, moves, progress: { step: 'discussion' } });
    }
  }
}

export const emptyStart = async (context, site) =>
  timeTo(await slowPage(context), `${site.url}empty`, 'button');

/** With a game in the store, and nothing in any cache. */
const coldStartTo = (selector) => async (context, site) => {
  const table = realTable(await context.newPage(), site);
  await table.put(lateGame());
  await table.page.close();
  return timeTo(await slowPage(context), site.url, selector);
};

export const coldStart = coldStartTo(RESUME);
export const scriptsStart = coldStartTo('[data-store="read"]');

async function offlineAfter({ page }) {
  await page.close();
  return slowPage(page.context(), { offline: true });
}

/** From launch on the home screen to the table, with Resume tapped the moment that it is there. */
export const offlineResume = async (context, site) =>
  timeTo(await offlineAfter(await installed(context, site, lateGame())), site.url, TABLE, RESUME);

/** From the tap alone, when a finger takes a while to come. */
export async function resumeAfterWait(context, site) {
  const page = await offlineAfter(await installed(context, site, lateGame()));
  const shown = await timeTo(page, site.url, TABLE, RESUME, A_FINGER);
  return shown - (await page.evaluate('tappedAt'));
}

/** `screensOf` gives the home screen and the table, and may take them from the app. */
const floorLaunch = (screensOf) => async (context, site) => {
  const table = await installed(context, site, lateGame());
  await serveLaunch(site, ...(await screensOf(table)));
  await table.page.evaluate(async (script) => {
    const { installing } = await navigator.serviceWorker.register(script);
    while (installing.state !== 'activated')
      await new Promise((resolve) => (installing.onstatechange = resolve));
  }, `${site.url}floor/worker.js`);
  return timeTo(await offlineAfter(table), `${site.url}floor/`, TABLE, RESUME);
};

export const blankFloor = floorLaunch(() => [
  BARE_HOME,
  { styles: '', markup: '<p role="timer">0:00</p>' }
]);

export const plainFloor = floorLaunch(() => [BARE_HOME, plainTable(lateGame())]);

export const screensFloor = floorLaunch(async (table) => {
  const { page } = table;
  const home = (await markupIn(page)).replace('data-resume', 'hidden data-resume');
  await table.tap(table.main);
  await page.locator(TABLE).waitFor();
  const { inside, linked } = await stylesIn(page);
  return [
    { styles: inside, markup: home },
    { styles: linked, markup: await markupIn(page) }
  ];
});
