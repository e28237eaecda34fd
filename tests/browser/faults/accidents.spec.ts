import { expectCover, expectNoSecret, placeOf, sceneOn, SHORT, stopClock } from '../helpers/faults';
import { NAMES, savedGame } from '../../helpers/games';
import { expect, test } from '../helpers/test';

/** Headless Chromium never hides a page, so the page is told what a real one would be. */
const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

const ACCIDENTS = {
  async 'Back and Forward'(table) {
    await table.page.goBack();
    await table.page.locator('[data-scene]').waitFor({ state: 'detached' });
    await expect(table.page.locator('[data-seat], [data-role]')).toHaveCount(0);
    await table.page.goForward();
    await expectCover(table);
  },
  async 'a typed address'(table) {
    for (const phase of ['deal', 'end']) {
      await table.open(`play/${phase}/`);
      await expectCover(table);
    }
    await expect(table.page).toHaveURL(/\/play\/night\/$/);
  },
  async 'a hidden page'(table) {
    await setHidden(table.page, true);
    await expectCover(table);
    await table.page.clock.fastForward('10:00');
    await setHidden(table.page, false);
    await expectCover(table);
  }
};

test.beforeEach(({ table }) => stopClock(table));

for (const moderator of ['host', 'tablet']) {
  for (const [name, accident] of Object.entries(ACCIDENTS)) {
    // Each accident is quick with one moderator, and long with the other.
    const tag = (moderator === 'host') === (name === 'Back and Forward') ? '' : ' @long';
    test(`by ${moderator}, ${name} covers a secret and does not move the game${tag}`, async ({
      table
    }) => {
      const { game, plan } = SHORT.classic;
      const progress = { step: 'choose.officer' };
      await table.sitAt(savedGame({ ...game, moderator, moves: plan.slice(0, 2), progress }));
      const at = await table.play(({ step }) => step.name === 'answer');
      await table.tap(moderator === 'host' ? 'host.show' : 'look.tap');
      await expect(table.page.locator('[data-role], [data-secret]').first()).toBeVisible();

      await accident(table);
      await table.tap('home.resume');
      await expectNoSecret(table, at);
      expect(placeOf(await table.stored())).toEqual(placeOf(at.record));
    });
  }
}

test('rotation hides a card, and keeps a half-made choice @long', async ({ table, page }) => {
  await table.sitAt(savedGame(SHORT.classic.game));
  await table.tap(table.seat(1));
  await table.tap('look.tap');
  await expect(page.locator('[data-role]')).toBeVisible();
  await page.setViewportSize({ width: 820, height: 1180 });
  await expect(page.locator('[data-role]')).toHaveCount(0);
  await table.pass(3000);
  await table.tap('look.done');

  table.everyoneLooks = false;
  await table.play(({ step }) => step.awaits === 'pair');
  await table.tap(table.seat(4));
  const record = await table.stored();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(table.seat(4)).toHaveAttribute('aria-pressed', 'true');
  expect(placeOf(await table.stored())).toEqual(placeOf(record));
});

test('a changed clock moves neither the game nor its timer', async ({ table, page }) => {
  const { game, plan } = SHORT.azerbaijani;
  const progress = { step: 'discussion' };
  await table.sitAt(savedGame({ ...game, moves: plan.slice(0, 1), progress }));
  await table.tap('timer.start');
  const scene = await sceneOn(page);
  for (const [index, time] of ['2031-01-01', '1999-01-01'].entries()) {
    await page.clock.setSystemTime(time);
    await table.pass(5000);
    await expect(page.getByRole('timer')).toHaveText(['4:55', '4:50'][index]);
    expect(await sceneOn(page)).toEqual(scene);
  }
});

test('with the clock put back, Resume still offers the game played last @long', async ({
  table,
  page
}) => {
  await table.store(savedGame({ id: 'older' }));
  await page.clock.setSystemTime('1999-01-01');
  await table.setUp({ rules: 'classic', names: NAMES.slice(0, 5) });
  await table.open();
  await expect(table.main).toContainText(table.t('classic:name'));
});

test('an abandoned game does not come back by its address @long', async ({ table, page }) => {
  await table.sitAt(savedGame());
  await table.tap('bar.menu');
  await table.tap('declare.title');
  await table.tap('menu.abandon');
  await table.button('home.new').waitFor();
  await table.open('play/deal/');
  await expect(page.getByRole('heading', { name: table.t('cover.missing') })).toBeVisible();
  expect((await table.stored()).status).toBe('abandoned');
});

test('Back withdraws a question, and offline an unknown address leads home @offline @long', async ({
  table,
  page
}) => {
  await table.sitAt(savedGame());
  await table.tap('bar.menu');
  await table.tap('declare.title');
  await page.getByRole('dialog').getByText(table.t('menu.abandonText')).waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await table.goOffline();
  await table.open('play/secrets/');
  await expect(table.main).toContainText(table.t('home.resume'));
});

test('a double tap counts once', async ({ table }) => {
  await table.sitAt(savedGame({ progress: { step: 'dusk' } }));
  await table.pass(500);
  await table.main.dblclick({ delay: 50 });
  expect((await table.stored()).progress.step).toBe('meet.clan');
});

for (const [rules, moderator] of [
  ['azerbaijani', 'host'],
  ['classic', 'tablet']
]) {
  test(`${rules}, by ${moderator}: every tap of a game is a double tap, and counts once @long`, async ({
    table,
    page
  }) => {
    const { game, plan } = SHORT[rules];
    await table.sitAt(savedGame({ ...game, moderator }));
    // The second tap comes after the screen has answered the first, which is when it does harm.
    table.activate = async (target) => {
      await target.hover();
      for (const clickCount of [1, 2]) {
        const before = clickCount === 2 && placeOf(await table.stored());
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
        await table.idle();
        if (before) expect(placeOf(await table.stored())).toEqual(before);
      }
    };
    table.plan = [...plan];
    const { record } = await table.play(({ step, progress }) => {
      table.everyoneLooks = Object.keys(progress.looks).length < 2;
      return step.name === 'cards';
    });
    expect(record.moves).toEqual(plan);
  });
}
