import { NAMES } from '../helpers/games';
import { expect, test } from './helpers/test';

async function setUp(table, draft) {
  const stored = JSON.stringify({ rules: 'classic', names: NAMES.slice(0, 12), ...draft });
  await table.page.evaluate((text) => localStorage.setItem('mafia-moderator.draft', text), stored);
  await table.open('setup/');
  await table.tap('setup.options');
}

const odds = (page) => page.locator('[data-balance="done"]');
const shareOf = async (page, side) =>
  Number((await odds(page).innerText()).match(`${side}\\s+(\\d+)%`)[1]);

test("a table's own role is played in the odds @long", async ({ table, page }) => {
  await table.open();
  const customRoles = [
    { id: 'custom-a', name: 'Seer', number: 1, side: 'town', ability: 'investigate' }
  ];
  await setUp(table, { deck: { mafia: 2, 'custom-a': 1 }, customRoles });
  // With a Citizen in its place, the town wins 35%.
  expect(await shareOf(page, 'Town')).toBeGreaterThan(42);
  await expect(odds(page)).not.toContainText('Maniac');
});

test('third sides and neutrals have their chances, and the players are explained @long', async ({
  table,
  page
}) => {
  await table.open();
  await setUp(table, { deck: { mafia: 2, maniac: 1, jester: 1, survivor: 1 } });
  for (const side of ['Maniac', 'Jester']) expect(await shareOf(page, side)).toBeGreaterThan(5);
  const colours = await odds(page)
    .locator('dl')
    .first()
    .locator('.bar')
    .evaluateAll((bars) => bars.map((bar) => getComputedStyle(bar).backgroundImage));
  expect(new Set(colours).size).toBe(colours.length);
  await expect(odds(page)).toContainText(/A neutral player also wins.*: \d\d%/);
  await table.tap(odds(page).locator('summary'));
  await expect(page.getByText(table.t('classic:balance.assumes'))).toBeVisible();
});
