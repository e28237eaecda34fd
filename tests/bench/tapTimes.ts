// Each measure gives the 95th percentile of its taps, and those of its floors.
import { nextVoter } from '../../src/lib/games/azerbaijani/rules/votes';
import { stepOf } from '../../src/lib/machines/game';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { resume } from '../../src/lib/record/liveGame';
import { decide, settle } from '../../src/lib/record/position';
import { savedGame } from '../helpers/games';
import { sportGame } from '../helpers/sport';
import { markupIn, serveTaps, stylesIn } from './floor/pages';
import { installed, percentile, realTable, slowPage } from './rig';

const TAPS = 60;

/** From each click to the end of the first frame in which nothing waits to be saved. */
const TIME_TAPS = `addEventListener('click', ({ timeStamp }) => {
  const frame = () => requestAnimationFrame(() => {
    if (document.querySelector('[data-saving="true"]')) return frame();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => console.debug(performance.now() - timeStamp);
    port2.postMessage(0);
  });
  frame();
}, true);`;

async function timed(table, tap) {
  const { page } = table;
  const taps = [];
  await page.evaluate(TIME_TAPS);
  // The driver's own checks run on the page's slowed thread, so it keeps off until the frame is drawn.
  table.activate = async (locator) => {
    await locator.hover();
    const drawn = page.waitForEvent('console', (message) => message.type() === 'debug');
    await page.mouse.down();
    await page.mouse.up();
    taps.push(Number((await drawn).text()));
  };
  await tap(table);
  if (process.env.EACH_TAP) console.log(taps.map(Math.round).join(' '));
  return percentile(taps, 0.95);
}

export async function emptyPage(context, site) {
  const table = realTable(await slowPage(context), site);
  await table.page.goto(`${site.url}empty`);
  return timed(table, async () => {
    while (table.taps < TAPS) await table.tap(table.page.getByRole('button'));
  });
}

/** Gives a list that grows by each tap's screens and, if it made a move or opened or answered a look, the row that it saved. */
function watch(table) {
  const [taps, { page, activate }] = [[], table];
  const decided = ({ record: { moves, progress } }) =>
    JSON.stringify([moves, progress.replies, !!progress.lookOpen]);
  table.activate = async (locator) => {
    const [before, [old]] = [await markupIn(page), await table.rows()];
    await activate(locator);
    const after = await markupIn(page);
    await table.idle();
    const [row] = await table.rows();
    taps.push({ before, after, row: decided(row) === decided(old) ? null : row });
  };
  return taps;
}

/** The same changes to the same screens, and the same writes. Given the `first` row, it also rules each move. */
async function floorOf(taps, context, site, first = undefined) {
  const table = realTable(await slowPage(context), site);
  await table.page.goto(`${site.url}floor/taps`);
  if (first) await table.page.evaluate((row) => window.ruleFrom(row), first);
  const time = await timed(table, async () => {
    for (const tap of taps) {
      await table.page.evaluate((each) => window.prepare(each), tap);
      await table.tap(table.page.locator('#next'));
    }
  });
  await table.page.close();
  return time;
}

const playOn = (table) => table.play(({ step }) => table.taps > TAPS || step.name === 'cards');

const tapsIn =
  (game, tap = playOn, { ruled = false } = {}) =>
  async (context, site) => {
    await (await installed(context, site, game())).page.close();
    const table = realTable(await slowPage(context), site);
    await table.open();
    await table.page.locator('[data-offline="ready"]').waitFor();
    await table.tap(table.main);
    await table.page.locator('[data-scene]').waitFor();

    await table.idle();
    const [first] = await table.rows();
    let taps;
    const value = await timed(table, () => ((taps = watch(table)), tap(table)));
    const { inside, linked } = await stylesIn(table.page);
    await table.page.close();
    await serveTaps(site, inside + linked);
    const floors = { 'Its floor': await floorOf(taps, context, site) };
    if (ruled) floors['Its floor, ruling each move'] = await floorOf(taps, context, site, first);
    return { value, floors };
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
  },
  { ruled: true }
);

export const roundScreenView = tapsIn(
  () =>
    savedGame({
      rules: 'classic',
      players: 20,
      moderator: 'tablet',
      progress: { step: 'dusk', passedRound: true }
    }),
  (table) => {
    table.plan = [
      ...['attack', 'save', 'investigate'].map((type) => ({ type, target: 9 })),
      { type: 'pair', seats: [7, 8] }
    ];
    return table.play(({ progress }) => progress.replies.length >= 19);
  }
);

const LIBRARY = rulesOf({ rules: 'classic' }).roles.map(({ id }) => id);

export const everyRole = tapsIn(
  () => savedGame({ rules: 'classic', roles: [...LIBRARY, 'mason', 'citizen'], ...AT_DUSK }),
  (table) => table.play(({ step }) => step.name === 'discussion')
);
