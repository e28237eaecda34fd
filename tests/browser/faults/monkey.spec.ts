import { resume } from '../../../src/lib/record/liveGame';
import { seeded } from '../../../src/lib/engine/chance';
import { stopClock } from '../helpers/faults';
import { savedGame } from '../../helpers/games';
import { expect, test } from '../helpers/test';

/** The monkey in tests/unit/table/ taps far more often. This one is for what only a screen can break. */
const TAPS = 500;
/**
 * In milliseconds. Most are too short for a second tap. The last outlasts dusk at any pace: there
 * nearly every tap is Pause or Undo, which start it again.
 */
const WAITS = [450, 450, 450, 450, 450, 450, 3000, 10_000];
const TABLES = [
  { rules: 'azerbaijani', players: 8, moderator: 'host' },
  { rules: 'azerbaijani', players: 8, moderator: 'tablet' },
  { rules: 'classic', players: 10, moderator: 'host' },
  { rules: 'classic', players: 6, moderator: 'tablet' }
];

/** Deals and lots come from the seed too, across reloads. How soon a page loads does not. */
function seedChance(seed) {
  crypto.getRandomValues = (array) => {
    let state = Number(window.name) || seed + 1;
    array.forEach((_, index) => (array[index] = (state = (state * 48271) % 2147483647) * 2));
    window.name = String(state);
    return array;
  };
}

/** Waits for the screen to answer the last tap, then picks a control that a finger could reach. */
async function aim({ luck, avoid }) {
  const busy =
    '[data-saving="true"], [data-writing="true"], [data-speaking="true"], [aria-busy="true"]';
  while (document.querySelector(busy)) {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  }

  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const controls = [...scope.querySelectorAll('button:enabled, a[href], label:has(input)')].filter(
    (control) =>
      control.checkVisibility() &&
      !new RegExp(avoid, 'i').test(control.textContent + control.ariaLabel) &&
      !/\/(chart|recordings|print|town)\//.test(control.href) &&
      (control.origin ?? origin) === origin
  );
  // Leaning to the main button gets games finished.
  const weighted = controls.flatMap((control) =>
    Array(control.matches('.main') ? 14 : control.matches('[data-seat], .pad *') ? 2 : 1).fill(
      control
    )
  );
  const target = weighted[luck % weighted.length];
  target?.scrollIntoView({ block: 'nearest' });
  const box = target?.getBoundingClientRect();
  return {
    point: box && [box.x + box.width / 2, box.y + box.height / 2],
    scene: document.querySelector('[data-scene]')?.dataset.scene,
    title: document.querySelector('h1')?.textContent
  };
}

for (const [seed, game] of TABLES.entries()) {
  test(`a monkey taps ${TAPS} times at ${game.rules}, by ${game.moderator} @long`, async ({
    table,
    page,
    context
  }) => {
    const draw = seeded(seed);
    // It keeps to one window, out of the browser's own dialogs, and leaves a save to check.
    const keys = ['town.title', 'files.import', 'erase.action', 'history.delete'];
    const avoid = ['inspector', ...keys.map((key) => table.t(key))].join('|');
    await stopClock(table);
    await context.addInitScript(seedChance, seed);
    page.on('download', (download) => download.cancel().catch(() => {}));
    await table.sitAt(savedGame(game));

    const scenes = new Set();
    for (let taps = 0, stuck = 0; taps < TAPS;) {
      const { point, scene, title } = await page.evaluate(aim, { luck: draw(1e6), avoid });
      expect(title).not.toBe(table.t('error.title'));
      scenes.add(scene);
      stuck = point ? 0 : stuck + 1;
      expect(stuck, 'There is nothing to tap').toBeLessThan(200);
      if (point) await page.mouse.click(...point).then(() => taps++);
      if (!point || draw(3) === 0) await page.clock.runFor(WAITS[draw(WAITS.length)]);
    }
    expect(scenes.size, [...scenes].join()).toBeGreaterThan(5);
    expect(scenes, 'The night never began').toContain('turn');

    await page.clock.resume();
    await table.stored();
    for (const { record } of await table.rows()) expect(resume(record).refused).toBeNull();

    // Wherever the monkey stopped, a game that it left can be played on.
    const [left] = await table.rows();
    await page.evaluate((id) => sessionStorage.setItem('mafia-moderator.game', `"${id}"`), left.id);
    await table.open('play/');
    if (left.record.status !== 'finished') await table.tap(table.main);
    // A night that is passed round resumes with whoever is next, and shows no seats.
    await expect(table.seat(1).or(table.button('round.itIsMe'))).toBeVisible();
  });
}
