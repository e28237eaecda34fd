import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { savedGame } from '../helpers/games';
import { glow, SCREENS } from './helpers/looks';
import { expect, test } from './helpers/test';

const pick = (type, target) => ({ type, target });
// 1 Don, 2 Wolf, 3 Mafioso, 4 Commissar, 5 Mayor, 6 Kamikaze, 7 Traitor, 8 Maniac.
const votedOut = (seat) => [
  pick('protect', 8),
  { type: 'suspects', seats: [seat] },
  { type: 'vote', tally: { [seat]: 8 } }
];

test('by day the table is bright, and each side has a shape of its own @long', async ({
  table
}) => {
  const moves = [pick('protect', 8), { type: 'nominate', by: 1, target: 5 }];
  await table.sitAt(savedGame({ players: 8, moves }));
  const shapes = () =>
    table.page
      .locator('[data-seat] .shape')
      .evaluateAll((all) => all.map((shape) => shape.getAttribute('d')))
      .then((paths) => paths.map((path) => [...new Set(paths)].indexOf(path)));
  expect(await shapes()).toEqual(Array(8).fill(0));
  await table.tap('bar.show');
  expect(await shapes()).toEqual([0, 0, 0, 1, 1, 1, 2, 2]);
  expect(await glow(table.page)).toBeGreaterThan(0.6);
  await expect(table.seat(1).locator('.named')).toHaveText('→5');
});

test('a dim room starts from dark mode, keeps the day and its news dark, and is switched in a game @long', async ({
  table,
  page
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const moves = [pick('attack', 5), pick('save', null), pick('investigate', null)];
  const roles = ['mafia', 'doctor', 'officer', 'citizen', 'citizen', 'citizen'];
  await table.sitAt(savedGame({ rules: 'classic', roles, moves, progress: { step: 'news' } }));
  await expect(page.getByText(table.t('news.masthead'))).toBeVisible();
  expect(await glow(page)).toBeLessThan(0.08);

  await table.tap('bar.menu');
  await table.tap(page.getByRole('switch', { name: table.t('settings.dimRoom'), checked: true }));
  await table.reload();
  await table.tap('home.resume');
  expect(await glow(page)).toBeGreaterThan(0.5);
});

test('on a phone the picture takes only the room that the seats leave @long', async ({
  table,
  page
}) => {
  await page.setViewportSize(SCREENS.phone);
  const picture = page.locator('.stage .scenery');
  const scrolls = () =>
    page.locator('.grid').evaluate((grid) => grid.scrollHeight > grid.clientHeight);
  await table.sitAt(savedGame({ rules: 'classic', players: 6 }));
  await expect(picture.locator('svg')).toBeVisible();
  expect(await scrolls()).toBe(false);

  await table.sitAt(savedGame({ rules: 'classic', players: 24 }));
  expect(await scrolls()).toBe(true);
  expect((await picture.boundingBox()).height).toBe(0);
});

test('no character lights its holder’s face more than another @long', async ({ table }) => {
  const roles = [...rulesOf({ rules: 'classic' }).roles.map(({ id }) => id), 'mason'];
  await table.sitAt(savedGame({ rules: 'classic', roles }));
  const glows = [];
  // The darkest drawings, the lightest, and the plainest.
  for (const role of ['mafia', 'witch', 'doctor', 'cupid', 'citizen']) {
    await table.tap(table.seat(roles.indexOf(role) + 1));
    await table.tap('look.tap');
    await expect(table.page.locator(`[data-role="${role}"]`)).toBeVisible();
    glows.push(await glow(table.page));
    await table.pass(3000);
    await table.tap('look.done');
  }
  expect(Math.max(...glows) - Math.min(...glows)).toBeLessThan(0.01);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  const delays = (table, part) =>
    table.page
      .locator(`[data-seat] ${part}`)
      .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).animationDelay)));

  test('a death lands as it is told, and not again after a reload @long', async ({ table }) => {
    await table.sitAt(
      savedGame({ players: 8, moves: votedOut(3).slice(0, 2), progress: { step: 'vote' } })
    );
    await table.tap(table.main);
    await expect(table.page.locator('.falls')).toHaveAttribute('data-seat', '3');
    await table.reload();
    await table.tap('home.resume');
    await expect(table.seat(3)).toHaveClass(/dead/);
    await expect(table.page.locator('.falls')).toHaveCount(0);
  });

  test('at the end the cards turn over one by one, the killers last @long', async ({ table }) => {
    const moves = [...votedOut(3), { type: 'signal', by: 3 }];
    await table.sitAt(savedGame({ players: 8, moves, progress: { step: 'winners' } }));
    await table.tap('end.reveal');
    const after = await delays(table, '.front');
    const order = [1, 2, 3, 4, 5, 6, 7, 8].sort((a, b) => after[a - 1] - after[b - 1]);
    expect([new Set(after).size, order]).toEqual([8, [4, 5, 6, 7, 8, 1, 2, 3]]);
  });
});
