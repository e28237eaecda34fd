import { NAMES } from '../helpers/games';
import { expect, test } from './helpers/test';

async function setUp(table, draft) {
  const stored = JSON.stringify({ rules: 'classic', names: NAMES.slice(0, 12), ...draft });
  await table.page.evaluate((text) => localStorage.setItem('mafia-moderator.draft', text), stored);
  await table.open('setup/');
}

const odds = (page) => page.locator('[data-balance="done"]');
const shareOf = async (page, side) =>
  Number((await odds(page).innerText()).match(`${side} (\\d+)%`)[1]);

test('set-up shows the odds offline, and a fairer deck at a tap @long', async ({ table, page }) => {
  await table.open();
  await table.goOffline();
  await setUp(table, { deck: { mafia: 2 } });
  expect(Math.abs((await shareOf(page, 'Town')) - 35.21)).toBeLessThan(3);
  await expect(odds(page)).not.toContainText('Maniac');

  await table.tap(odds(page));
  await table.tap('balance.use');
  expect(Math.abs((await shareOf(page, 'Town')) - 50)).toBeLessThan(11);
});

test('third sides and neutrals have their chances, and the players are explained @long', async ({
  table,
  page
}) => {
  await table.open();
  await setUp(table, { deck: { mafia: 2, maniac: 1, jester: 1, survivor: 1 } });
  for (const side of ['Maniac', 'Jester']) expect(await shareOf(page, side)).toBeGreaterThan(5);
  await table.tap(odds(page));
  await expect(page.getByRole('dialog')).toContainText(/A neutral wins too.*: \d\d%/);
  await expect(page.getByRole('dialog')).toContainText(table.t('classic:balance.assumes'));
});
