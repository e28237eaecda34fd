import { seeded } from '../../src/lib/engine/chance';
import { living } from '../../src/lib/engine/table';
import { stepOf } from '../../src/lib/machines/game';
import { settle } from '../../src/lib/record/position';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { savedGame } from '../helpers/games';
import { realTable, slowPage, timeTo } from './rig';

const RESUME = '[data-resume]:not([hidden])';

/** Thirty players, of whom ten or fewer are left. */
export function lateGame() {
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

/** From launch on the home screen to the table, with Resume tapped the moment that it is there. */
export async function offlineResume(context, site) {
  const table = realTable(await context.newPage(), site);
  await table.store(lateGame());
  await table.page.locator('[data-offline="ready"]').waitFor();
  await table.page.close();
  return timeTo(await slowPage(context, { offline: true }), site.url, '[role="timer"]', RESUME);
}

export async function floorResume(context, site) {
  const table = realTable(await context.newPage(), site);
  await table.put(lateGame());
  await table.page.goto(`${site.url}floor/`);
  await table.page.evaluate(async () => {
    await navigator.serviceWorker.register('worker.js');
    await navigator.serviceWorker.ready;
  });
  await table.page.close();
  const page = await slowPage(context, { offline: true });
  return timeTo(page, `${site.url}floor/`, '[role="timer"]', RESUME);
}
