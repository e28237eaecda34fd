import { savedGame } from '../helpers/games';
import { LESSON_TABLES } from '../helpers/lessons';
import { axeViolations, glow, SCREENS } from './helpers/looks';
import { expect, test } from './helpers/test';

const spoken = (sounds) => sounds.flatMap(({ speech }) => speech ?? []);
const classic = (fields) =>
  savedGame({ rules: 'classic', moderator: 'tablet', players: 7, ...fields });

test('a new table hears how to play, and reads its first night on the cards', async ({ table }) => {
  await table.sitAt(classic());
  await table.tap('how.title');
  await expect(table.page.locator('[data-say="say.how.deadSleep"]')).toBeVisible();
  await table.idle();
  expect(spoken(table.sounds).join(' ')).toContain('The Doctor can save a player from attack.');
  await table.tap('how.done');
  expect(await table.look(2)).toContain(table.t('firstNight.pick'));
  expect(await table.look(7)).toContain(table.t('firstNight.sleep'));
});

test('with real cards, each player tells the app their card, on a screen that is as bright for any @long', async ({
  table,
  page
}) => {
  await page.setViewportSize(SCREENS.phone);
  const deck = { mafia: 1, doctor: 1, citizen: 2 };
  await table.sitAt(classic({ deal: 'cards', roles: Array(4).fill(null), deck }));
  const glows = [];
  for (const [index, role] of ['citizen', 'mafia', 'doctor', 'citizen'].entries()) {
    await table.tap(table.seat(index + 1));
    await expect(page.locator('[data-card]')).toHaveCount(3);
    await table.tap(page.locator(`[data-card="${role}"]`));
    await table.pass(3000);
    glows.push(await glow(page));
    await table.tap('cards.mine');
  }
  expect(Math.max(...glows) - Math.min(...glows)).toBeLessThan(0.01);
  await table.tap('cards.check');
  await expect(table.button('round.ready')).toBeVisible();
  expect((await table.stored()).players[1].role).toBe('mafia');
});

test.describe('with no voice on the device', () => {
  test.use({ speech: 'network' });

  test('a lesson that cannot be played waits to be read, and can be skipped @long', async ({
    table
  }) => {
    await table.page.context().route('**/voice/**', (route) => route.abort());
    await table.sitAt(classic());
    await table.tap('how.title');
    await expect(table.page.getByRole('alert')).toHaveText(table.t('how.silent'));
    await expect(table.page.getByRole('heading')).toHaveText(table.t('how.sides'));
    await table.tap('how.next');
    await expect(table.page.getByRole('heading')).toHaveText(table.t('how.night'));
    await table.tap('how.skip');
    await expect(table.button('round.ready')).toBeVisible();
  });
});

test('the morning waits for a tap, and an idle table is told what to tap @long', async ({
  table
}) => {
  const moves = [
    { type: 'attack', target: 5 },
    { type: 'save', target: null },
    { type: 'investigate', target: null }
  ];
  await table.sitAt(classic({ moves, progress: { step: 'daybreak' } }));
  await table.idle();
  await expect(table.page.getByRole('banner')).toContainText('Alive: 7 of 7');
  expect(spoken(table.sounds)).toEqual([table.t('say.morning'), table.t('say.newsWaits')]);
  await table.tap('news.report');
  await expect(table.page.getByRole('banner')).toContainText('Alive: 6 of 7');
  await expect(table.page.locator('article')).toContainText('Orxan');
  await table.pass(41_000);
  await expect(table.page.locator('[data-nudge]')).toHaveText(table.t('say.tip.onward'));
});

test('the lesson passes axe, and on a phone a long card is the size of a short one @long', async ({
  table,
  page
}) => {
  await page.setViewportSize(SCREENS.phone);
  await table.prefer({ language: 'ru' });
  await table.sitAt(classic(LESSON_TABLES['Classic, all 22 roles']));
  await table.tap('how.title');
  await table.idle();
  await table.tap('how.back');
  expect(await axeViolations(page)).toEqual([]);
  await table.tap('how.skip');

  // The Consort has the most to read, and the Citizen the least.
  for (const seat of [4, 22]) {
    await table.tap(table.seat(seat));
    const faceDown = await page.locator('.card').boundingBox();
    await table.tap('look.tap');
    await page.locator('[data-first-night]').waitFor();
    expect(await page.locator('.card').boundingBox()).toEqual(faceDown);
    await table.pass(3000);
    await table.tap('look.done');
  }
});
