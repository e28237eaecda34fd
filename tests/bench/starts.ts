import { seeded } from '../../src/lib/engine/chance';
import { living } from '../../src/lib/engine/table';
import { stepOf } from '../../src/lib/machines/game';
import { skipAnnouncements } from '../../src/lib/record/position';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { homeWith, onInstalledDevice, onNewDevice, slowPage, timeTo } from './rig';

const TABLE = '[role="timer"]';
/** In milliseconds. */
const A_FINGER = 1000;
const RESUME = '[data-resume]:not([hidden])';

/** Thirty players, of whom ten or fewer are left. */
function lateGame({ savedGame }) {
  const { rules, options, players } = savedGame({ rules: 'classic', players: 30 });
  const setup = { rules, options, roles: players.map(({ role }) => role) };
  for (let seed = 0; ; seed++) {
    for (const position of randomGame(setup, seeded(seed))) {
      const { snapshot } = skipAnnouncements(position);
      if (living(snapshot.context.game).length > 10 || stepOf(snapshot).name !== 'discussion')
        continue;
      const { moves } = asRecord(position);
      // The commit that this tree is compared with may be too old to read that move.
      if (moves.some(({ type }) => type === 'skipTurn')) break;
      return savedGame({ rules, players: 30, moves, progress: { step: 'discussion' } });
    }
  }
}

/** With a game in the store, and nothing in any cache. */
export const coldStart = onNewDevice(async (context, build) => {
  const table = new build.Table(await context.newPage(), build.site);
  await table.put(lateGame(build));
  await table.page.close();
  return timeTo(await slowPage(context), build.site.url, RESUME);
});

async function offlinePage(context, build) {
  const { page } = await homeWith(lateGame(build), context, build);
  await page.close();
  return slowPage(context, { offline: true });
}

/** From launch on the home screen to the table, with Resume tapped the moment that it is there. */
export const offlineLaunch = onInstalledDevice(async (context, build) =>
  timeTo(await offlinePage(context, build), build.site.url, TABLE, RESUME)
);

/** From the tap alone, when a finger takes a while to come. */
export const resumeAfterWait = onInstalledDevice(async (context, build) => {
  const page = await offlinePage(context, build);
  const shown = await timeTo(page, build.site.url, TABLE, RESUME, A_FINGER);
  return shown - (await page.evaluate('tappedAt'));
});
