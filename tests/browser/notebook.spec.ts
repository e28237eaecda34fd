import { savedGame } from '../helpers/games';
import { axeViolations } from './helpers/looks';
import { expect, test } from './helpers/test';

const pick = (type, target) => ({ type, target });
/** The Don has shot at the ward, Ѓорѓи. */
const MOVES = [pick('protect', 9), { type: 'suspects', seats: [] }, pick('attack', 9)];
const at = (step, fields = {}) => savedGame({ moves: MOVES, progress: { step }, ...fields });
const notebookOn = (page) => page.getByRole('complementary', { name: 'Notebook' });
const DONS_PICK = 'Don (Aysel) attacked: Ѓорѓи';

test('why a shot failed and whom the Don picked each show alone, and go with the step @long', async ({
  table,
  page
}) => {
  const notebook = notebookOn(page);
  const roles = page.locator('[data-seat] .role');
  await table.sitAt(at('news'));
  await expect(page.locator('main')).not.toContainText('protection');
  await table.tap('host.explain');
  await expect(page.locator('.why')).toContainText('saved them. Stopped by: Orxan (Mayor).');
  await expect(roles).toHaveCount(0);

  await table.tap('notebook.title');
  await expect(notebook).toBeFocused();
  await expect(notebook).not.toContainText(DONS_PICK);
  await table.tap('notebook.uncover.log');
  await expect(notebook.getByText(DONS_PICK)).toBeInViewport();
  await expect(roles).toHaveCount(0);
  expect(await axeViolations(page)).toEqual([]);

  await table.tap(table.main);
  await expect(notebook).toContainText(table.t('notebook.public'));
  await expect(notebook).not.toContainText(/Aysel|Ѓорѓи|Orxan/);
  await expect(page.locator('.why')).toHaveCount(0);

  await table.tap('bar.show');
  await expect(table.seat(9)).toContainText(table.t('marker.don'));
  await expect(page.getByRole('list', { name: table.t('bar.sides') })).toContainText(/Clan:\s+3/i);
  const clock = await page.getByRole('timer').innerText();
  await table.passUntil(async () => (await page.getByRole('timer').innerText()) !== clock);
  await expect(notebook).toContainText(DONS_PICK);
  await table.tap('bar.hide');
  await table.tap('notebook.seats');
  await expect(notebook).not.toContainText(/Aysel|Ѓорѓи|Orxan/);

  await table.tap('notebook.book');
  await notebook.getByRole('searchbox').fill('KAMİKAZE');
  await expect(notebook.locator('h3 mark')).toHaveText(['Kamikaze']);
  await expect(notebook).not.toContainText('Dmitry Davidoff');
  await table.tap('notebook.log');
  await page.keyboard.press('Escape');
  await expect(notebook).toHaveCount(0);
  await expect(table.button('notebook.title')).toBeFocused();
});

test('a note outlasts a reload, is in no record, and goes with its game @long', async ({
  table,
  page
}) => {
  const NOTE = '<b>Claims</b> to be the Mayor';
  const field = page.getByRole('textbox', { name: 'Your note' });
  const isStored = async () => JSON.stringify(await table.rows('shelf')).includes(NOTE);
  await table.sitAt(at('discussion'));
  for (const target of ['bar.show', 'notebook.title', table.seat(2)]) await table.tap(target);
  await expect(notebookOn(page).getByRole('heading', { name: /Wolf/ })).toBeVisible();
  await field.fill(NOTE);
  await expect.poll(isStored).toBe(true);
  expect(JSON.stringify(await table.rows())).not.toContain('Claims');

  await table.reload();
  for (const target of ['home.resume', table.seat(2)]) await table.tap(target);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(field).toHaveCount(0);
  for (const target of ['common.close', 'bar.show', table.seat(2)]) await table.tap(target);
  await expect(field).toHaveValue(NOTE);

  await table.open('history/');
  const remove = async () => {
    await table.tap('history.delete');
    await table.tap(page.getByRole('dialog').locator('.main'));
    await expect.poll(isStored).toBe(false);
  };
  await remove();
  await table.tap('bar.undo');
  await expect.poll(isStored).toBe(true);
  await remove();
});

test('with no host it holds only what the table knows, and shuts at dusk @long', async ({
  table,
  page
}) => {
  const notebook = notebookOn(page);
  await table.sitAt(at('discussion', { moderator: 'tablet' }));
  await table.tap('notebook.title');
  await expect(notebook).toContainText('Night 1');
  await expect(notebook).not.toContainText(/Aysel|Ѓорѓи|Orxan|Seats/);

  table.plan = [{ type: 'suspects', seats: [] }];
  await table.play(({ step }) => step.phase === 'night');
  await expect(notebook).toHaveCount(0);
  await expect(table.button('notebook.title')).toHaveCount(0);
});
