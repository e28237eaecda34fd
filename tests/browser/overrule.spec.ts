import { savedGame } from '../helpers/games';
import { fouls, speeches, sportGame, vote } from '../helpers/sport';
import { axeViolations } from './helpers/looks';
import { expect, test } from './helpers/test';

test('a host marks a seat, recruits its player, and shows them the new card @long', async ({
  table,
  page
}) => {
  const MARKER = '<b>vest</b>';
  const roles = ['mafia', ...Array(6).fill('citizen')];
  const moves = [{ type: 'attack', target: 7 }];
  const role = table.t('classic:role.mafia');
  await table.sitAt(
    savedGame({ rules: 'classic', roles, moves, progress: { step: 'discussion' } })
  );
  await table.tap(table.seat(2));
  await table.tap('marker.title');
  await page.getByRole('textbox', { name: table.t('marker.words') }).fill(MARKER);
  await table.tap('marker.put');
  await table.tap('overrule.title');
  expect(await axeViolations(page)).toEqual([]);
  await table.tap(page.getByRole('button', { name: role, exact: true }));
  await table.tap('overrule.role', { role });
  await table.tap('overrule.showCard');
  await page.locator('[data-held-card]').focus();
  await page.keyboard.down('Space');
  await table.pass(500);
  await expect(page.locator('main')).toContainText(role);
  await page.keyboard.up('Space');

  await table.reload();
  await table.tap(table.main);
  await expect(table.seat(2)).not.toContainText(new RegExp(`vest|${role}`));
  await table.tap('bar.show');
  await expect(table.seat(2)).toContainText(role);
  await expect(table.seat(2)).toContainText(MARKER);
});

test('a judge corrects a foul from the log, and is told which move stops another change @long', async ({
  table,
  page
}) => {
  const moves = [...fouls(4), ...speeches(1, { 1: 5, 2: 6 }), vote({ 5: 6, 6: 4 })];
  const dialog = page.getByRole('dialog');
  await table.sitAt(sportGame({ moves, progress: { step: 'lastWords.5' } }));
  await table.tap('notebook.title');
  await table.tap('slip.title');
  await table.tap(dialog.getByRole('button', { name: /Aysel.*Orxan/ }));
  await table.tap(dialog.getByRole('button', { name: /Tural/ }));
  await expect(dialog.getByText(table.t('did.vote'))).toBeVisible();
  await expect(table.button('slip.correct')).toBeDisabled();
  expect(await axeViolations(page)).toEqual([]);

  await table.tap('slip.another');
  await table.tap(dialog.getByRole('button').last());
  await table.tap(dialog.getByRole('button', { name: /Tural/ }));
  await table.tap('slip.correct');
  expect(await table.stored()).toMatchObject({
    moves: moves.with(0, fouls(7)[0]),
    progress: { step: 'lastWords.5' }
  });
});
