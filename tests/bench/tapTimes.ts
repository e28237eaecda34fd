// Each measure gives the 95th percentile of its taps.
import { nextVoter } from '../../src/lib/games/azerbaijani/votes';
import { stepOf } from '../../src/lib/machines/game';
import { rulesOf } from '../../src/lib/machines/ruleSets';
import { resume } from '../../src/lib/record/liveGame';
import { decide, settle } from '../../src/lib/record/position';
import { savedGame } from '../helpers/games';
import { sportGame } from '../helpers/sport';
import { percentile, realTable, slowPage } from './rig';
import { lateGame } from './starts';

const TAPS = 60;

/** From each click to the end of the first frame in which nothing waits to be saved. */
const TIME_TAPS = `window.taps = [];
addEventListener('click', ({ timeStamp }) => {
  const frame = () => requestAnimationFrame(() => {
    if (document.querySelector('[data-saving="true"]')) return frame();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => taps.push(performance.now() - timeStamp);
    port2.postMessage(0);
  });
  frame();
}, true);`;

async function timed(page, tap) {
  await page.evaluate(TIME_TAPS);
  await tap();
  await page.waitForTimeout(500);
  const taps = await page.evaluate('taps');
  if (process.env.EACH_TAP) console.log(taps.map(Math.round).join(' '));
  return percentile(taps, 0.95);
}

export async function emptyPage(context, site) {
  const page = await slowPage(context);
  await page.goto(`${site.url}empty`);
  return timed(page, async () => {
    for (let tap = 0; tap < TAPS; tap++) await page.getByRole('button').click();
  });
}

export async function floor(context, site) {
  const table = realTable(await slowPage(context), site);
  await table.put(lateGame());
  await table.page.goto(`${site.url}floor/?taps`, { waitUntil: 'networkidle' });
  return timed(table.page, async () => {
    while (table.taps < TAPS) await table.tap(table.page.getByRole('button'));
  });
}

const playOn = (table) => table.play(({ step }) => table.taps > TAPS || step.name === 'cards');

const tapsIn =
  (game, tap = playOn) =>
  async (context, site) => {
    const table = realTable(await slowPage(context), site);
    await table.store(game());
    await table.tap(table.main);
    await table.page.locator('[data-scene]').waitFor();
    await table.page.evaluate('navigator.serviceWorker.ready');
    // The voice is fetched once, after the first visit, and is no part of playing.
    await table.page.waitForLoadState('networkidle');
    return timed(table.page, () => tap(table));
  };

const AT_DUSK = { progress: { step: 'dusk' } };

export const twentySeats = tapsIn(() => savedGame({ players: 20, ...AT_DUSK }));
export const thirtySeats = tapsIn(() => savedGame({ rules: 'classic', players: 30, ...AT_DUSK }));

/** Twenty players who all name someone each day, and neither suspect nor kill anyone. */
function longGame(length) {
  const game = savedGame({ players: 20, moves: [{ type: 'protect', target: 20 }] });
  let { position } = resume(game).live;
  while (position.moves.length < length) {
    const { snapshot } = settle(position);
    const { awaits } = stepOf(snapshot);
    const by = awaits === 'suspects' && nextVoter(snapshot.context.game);
    const idle = awaits === 'suspects' ? { seats: [] } : { target: null };
    position = decide(
      position,
      by ? { type: 'nominate', by, target: (by % 20) + 1 } : { type: awaits, ...idle }
    );
  }
  return { ...game, moves: position.moves };
}

export const undo = tapsIn(
  () => longGame(200),
  async (table) => {
    while (table.taps < TAPS / 2) await table.tap('bar.undo');
  }
);

export const sportFoul = tapsIn(
  () => sportGame({ progress: { step: 'speech.1' } }),
  async (table) => {
    for (let foul = 0; foul < 30; foul++)
      await table.tap(table.page.locator(`[data-foul="${(foul % 10) + 1}"]`));
  }
);

export const passedLook = tapsIn(
  () =>
    savedGame({
      rules: 'classic',
      moderator: 'tablet',
      progress: { step: 'dusk', passedRound: true }
    }),
  (table) => {
    table.plan = [
      ...['attack', 'save', 'investigate'].map((type) => ({ type, target: 9 })),
      { type: 'pair', seats: [7, 8] }
    ];
    return table.play(({ progress }) => progress.replies.length >= 8);
  }
);

const LIBRARY = rulesOf({ rules: 'classic' }).roles.map(({ id }) => id);

export const everyRole = tapsIn(
  () => savedGame({ rules: 'classic', roles: [...LIBRARY, 'mason', 'citizen'], ...AT_DUSK }),
  (table) => table.play(({ step }) => step.name === 'discussion')
);
