// Each measure gives the milliseconds of each of its taps.
import { nextVoter } from '../../src/lib/games/azerbaijani/rules/votes';
import { stepOf } from '../../src/lib/machines/game';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { resume } from '../../src/lib/record/liveGame';
import { playMove, skipAnnouncements } from '../../src/lib/record/position';
import { homeWith, onInstalledDevice, SLOWDOWN } from './rig';

const TAPS = 60;

/**
 * From each click to the end of the first frame in which nothing waits to be saved. It takes the
 * browser's own clock before Playwright's replaces it, which skips the rests between taps.
 */
const TIME_TAPS = `{
  const [now, nextFrame] = [performance.now.bind(performance), requestAnimationFrame.bind(window)];
  const timeOf = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  addEventListener('click', (click) => {
    const start = timeOf.call(click);
    const frame = () => nextFrame(() => {
      if (document.querySelector('[data-saving="true"]')) return frame();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => console.debug(now() - start);
      port2.postMessage(0);
    });
    frame();
  }, true);
}`;

/** Makes the table's taps slowed and timed, and gives the list that their times go into. */
async function timeTaps(table) {
  const { page } = table;
  const devTools = await page.context().newCDPSession(page);
  const times = [];
  // The driver's own checks run on the page's thread, so it keeps off until the frame is drawn.
  table.activate = async (locator) => {
    await locator.hover();
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const drawn = page.waitForEvent('console', (message) => message.type() === 'debug');
    await page.mouse.down();
    await page.mouse.up();
    times.push(Number((await drawn).text()));
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  };
  return times;
}

const playOn = (table) => table.play(({ step }) => table.taps > TAPS || step.name === 'cards');

const tapsIn = (game, tap = playOn) =>
  onInstalledDevice(async (context, build) => {
    await context.addInitScript(TIME_TAPS);
    await context.clock.install();
    const table = await homeWith(game(build), context, build);
    await table.tap(table.main);
    await table.page.locator('[data-scene]').waitFor();
    const times = await timeTaps(table);
    await tap(table);
    return times;
  });

const AT_DUSK = { progress: { step: 'dusk' } };

export const twentySeats = tapsIn(({ savedGame }) => savedGame({ players: 20, ...AT_DUSK }));
export const thirtySeats = tapsIn(({ savedGame }) =>
  savedGame({ rules: 'classic', players: 30, ...AT_DUSK })
);

/** Twenty players who all name someone each day, and neither suspect nor kill anyone. */
function longGame({ savedGame }, length) {
  const game = savedGame({ players: 20, moves: [{ type: 'protect', target: 20 }] });
  let { position } = resume(game).live;
  while (position.moves.length < length) {
    const { snapshot } = skipAnnouncements(position);
    const { awaits } = stepOf(snapshot);
    const by = awaits === 'suspects' && nextVoter(snapshot.context.game);
    const idle = awaits === 'suspects' ? { seats: [] } : { target: null };
    position = playMove(
      position,
      by ? { type: 'nominate', by, target: (by % 20) + 1 } : { type: awaits, ...idle }
    );
  }
  return { ...game, moves: position.moves };
}

export const undo = tapsIn(
  (build) => longGame(build, 200),
  async (table) => {
    while (table.taps < TAPS / 2) await table.tap('bar.undo');
  }
);

export const sportFoul = tapsIn(
  ({ sportGame }) => sportGame({ progress: { step: 'speech.1' } }),
  async (table) => {
    for (let foul = 0; foul < 30; foul++)
      await table.tap(table.page.locator(`[data-foul="${(foul % 10) + 1}"]`));
  }
);

export const passedRound = tapsIn(
  ({ savedGame }) =>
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
  ({ savedGame }) =>
    savedGame({ rules: 'classic', roles: [...LIBRARY, 'mason', 'citizen'], ...AT_DUSK }),
  (table) => table.play(({ step }) => step.name === 'discussion')
);
