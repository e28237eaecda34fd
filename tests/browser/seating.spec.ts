import { LONG_NAMES, NAMES, savedGame } from '../helpers/games';
import { setDraft } from './helpers/deck';
import { axeViolations, misfits, SCREENS } from './helpers/looks';
import { centreOf, chair, seating, typeNames } from './helpers/seating';
import { expect, test } from './helpers/test';

const FIVE = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'];

async function setUpWith(table, names) {
  await table.page.goto(`${table.site.url}icons/icon.svg`);
  await setDraft(table.page, { names, wanted: '' });
  await table.open('setup/');
  await chair(table.page, 1).waitFor();
}

test('a player is dragged, moved by keys or taps, added between two and removed @long', async ({
  table,
  page
}) => {
  const expectSeating = (names) => expect.poll(() => seating(page)).toEqual(names.split(' '));
  await setUpWith(table, FIVE);
  const [from, to] = [await centreOf(chair(page, 1)), await centreOf(chair(page, 4))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await expectSeating('Bo Cy Di Ana Ed');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Shift+ArrowRight');
  await expectSeating('Ana Bo Cy Di Ed');
  await page.keyboard.press('Delete');
  await expectSeating('Bo Cy Di Ed');
  await table.tap('bar.undo');
  await table.tap(chair(page, 5));
  await table.tap(page.locator('[data-place="2"]'));
  await expectSeating('Ana Ed Bo Cy Di');

  await table.tap(chair(page, 2));
  await table.tap('setup.insert.after');
  await page.keyboard.insertText('Flo');
  await page.keyboard.press('Enter');
  await expect(chair(page, 3)).toBeFocused();
  // A seat that is added and gets no name goes again.
  await table.tap(chair(page, 1));
  await table.tap('setup.insert.before');
  await page.keyboard.press('Escape');
  await expectSeating('Ana Ed Flo Bo Cy Di');
});

test.describe('on a phone', () => {
  test.use({ viewport: SCREENS.phone, hasTouch: true });

  test('the games stay above Deal; a finger scrolls the seats, and drags one that it has held @long', async ({
    table,
    page,
    context
  }) => {
    const devTools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    async function swipe(from, to, held) {
      const [start, end] = [await centreOf(chair(page, from)), await centreOf(chair(page, to))];
      await touch('touchStart', start);
      if (held) await table.pass(300);
      for (const share of [0.25, 0.5, 0.75, 1])
        await touch('touchMove', { x: start.x, y: start.y + (end.y - start.y) * share });
      await touch('touchEnd');
    }
    const names = NAMES.slice(0, 30);
    await setUpWith(table, names);
    const deal = await table.main.boundingBox();
    for (const card of await page.locator('[data-game]').all()) {
      await expect(card).toBeInViewport({ ratio: 1 });
      expect((await card.boundingBox()).y).toBeLessThan(deal.y);
    }
    expect(await axeViolations(page)).toEqual([]);

    const top = async () => (await chair(page, 1).boundingBox()).y;
    const unscrolled = await top();
    await swipe(5, 1, true);
    const dragged = [names[4], ...names.toSpliced(4, 1)];
    await expect.poll(() => seating(page)).toEqual(dragged);
    expect(await top()).toBe(unscrolled);

    // With the clock stopped, a slow machine can't turn a swipe into a hold.
    await context.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await swipe(9, 1, false);
    await expect.poll(top).toBeLessThan(unscrolled);
    expect(await seating(page)).toEqual(dragged);
  });
});

test('thirty long names fit every screen, and typing goes on as the ring gives way to rows @long', async ({
  table,
  page
}) => {
  await page.setViewportSize(SCREENS.phone);
  await table.open('setup/');
  await typeNames(table, LONG_NAMES);
  expect(await seating(page)).toEqual(LONG_NAMES);
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await expect.poll(() => misfits(page, { whole: false })).toEqual([]);
  }
});

test('changing players replaces the game, is counted, and can be backed out of @long', async ({
  table,
  page
}) => {
  const rosterNames = async () =>
    (await table.rows('shelf')).find(Array.isArray).map(({ name }) => name);
  await table.open('roster/');
  await page.getByRole('textbox').fill('Ana');
  await table.tap('roster.add');
  await table.open();
  await table.setUp({ rules: 'classic', names: FIVE });
  await table.look(2);
  const first = await table.stored();

  await table.tap('setup.change');
  await typeNames(table, ['Nobody']);
  await table.tap('common.back');
  await table.tap('home.resume');
  expect(await table.stored()).toMatchObject({ id: first.id, players: first.players });
  await expect(table.seat(2)).toContainText('Looked 1 time');

  await table.tap('bar.menu');
  await table.tap(page.getByRole('dialog').getByRole('button', { name: 'Change players' }));
  await expect.poll(() => seating(page)).toEqual(FIVE);
  await chair(page, 1).press('Delete');
  await chair(page, 1).press('Delete');
  await typeNames(table, ['Flo']);
  await table.reload();
  await table.tap('setup.start');
  await expect(page.getByText(table.t('deal.redeals', { count: 1 }))).toBeVisible();
  // Ana was on the roster before the deal, and Bo was not.
  expect(await rosterNames()).toEqual(['Ana', 'Cy', 'Di', 'Ed', 'Flo']);

  await table.tap('setup.change');
  await table.tap('setup.start');
  await expect(page.getByText(table.t('deal.redeals', { count: 2 }))).toBeVisible();
  const [{ record }, ...others] = await table.rows();
  expect(record.players.map(({ name }) => name)).toEqual(['Cy', 'Di', 'Ed', 'Flo']);
  expect([others, (await table.rows('summaries')).length]).toEqual([[], 1]);
});

test('a game that begins in another window is not replaced @long', async ({ table, page }) => {
  const game = savedGame({ rules: 'classic', players: 5 });
  await table.sitAt(game);
  await table.tap('setup.change');
  await chair(page, 1).waitFor();
  await table.store(
    savedGame({ rules: 'classic', players: 5, moves: [{ type: 'attack', target: 5 }] })
  );
  await table.open('setup/');
  await expect(page.getByRole('heading', { name: 'New game' })).toBeVisible();
  await table.tap(table.main);
  await table.tap('setup.dealAnyway');
  await table.seat(1).waitFor();
  expect(await table.rows()).toHaveLength(2);
});

test('Home leads to the standings, the tournaments and the statechart, and back @long', async ({
  table,
  page
}) => {
  await table.open();
  for (const path of ['standings', 'tournaments', 'chart']) {
    await table.tap(`home.${path}`);
    await expect(page).toHaveURL(new RegExp(`/${path}/`));
    await table.tap('common.back');
    await table.button('home.new').waitFor();
  }
});

test("players can't be changed after the first move, or in a tournament's game @long", async ({
  table
}) => {
  const begun = savedGame({ rules: 'classic', players: 5, moves: [{ type: 'attack', target: 5 }] });
  for (const game of [
    begun,
    { ...savedGame({ rules: 'sport', players: 10 }), tournamentId: 'cup' }
  ]) {
    await table.sitAt(game);
    await table.tap('bar.menu');
    await table.button('declare.title').waitFor();
    await expect(table.button('setup.change')).toHaveCount(0);
  }
});

test('a latecomer does not turn a dealt game into another @long', async ({ table, page }) => {
  await table.open('setup/');
  await typeNames(table, NAMES.slice(0, 7));
  await table.tap('setup.start');
  await table.tap(page.getByRole('button', { name: 'Change players' }));
  await page.getByRole('heading', { name: 'Change players' }).waitFor();
  await typeNames(table, [NAMES[7]]);
  await table.tap('setup.start');
  await table.button('round.ready').waitFor();
  const { rules, players } = await table.stored();
  expect([rules, players.length]).toEqual(['classic', 8]);
});
