import { readFileSync } from 'node:fs';
import { shortGame } from '../helpers/club';
import { NAMES, savedGame } from '../helpers/games';
import { seating } from './helpers/seating';
import { expect, test } from './helpers/test';

const fault = (name) => JSON.parse(readFileSync(`tests/faults/${name}.json`, 'utf8'));
const dialog = (page) => page.getByRole('dialog').last();
const starting = (page, text) => page.getByRole('button', { name: new RegExp(`^${text}`) });

async function rename(table, name) {
  await dialog(table.page).getByLabel('Name', { exact: true }).fill(name);
  await table.tap('roster.rename');
  await table.button('roster.rename').waitFor({ state: 'detached' });
}

async function retype(table, seat, name) {
  await table.tap(table.seat(seat));
  await table.page.locator('#rename').fill(name);
  await table.tap('common.save');
}

test('a rename in History and a merge in Standings reach the recap, a pasted list and a rematch @long', async ({
  table,
  page
}) => {
  const names = ['Ilkn', 'Bob', 'Cy', 'Di'];
  const ending = savedGame({
    id: 'ending',
    rules: 'classic',
    players: 4,
    names,
    moves: shortGame().moves
  });
  const other = shortGame({ id: 'other', names: ['Ed', 'Robert', 'Cy', 'Di'] });
  await table.store(shortGame({ names }), other, ending);
  await table.open('history/');
  await table.tap('roster.renameOrMerge');
  await table.tap(starting(page, 'Ilkn'));
  await rename(table, 'İlkin');
  await table.open('standings/');
  await table.tap(page.getByRole('button', { name: 'Bob' }));
  await table.tap('roster.renameOrMerge');
  await page.getByRole('combobox').selectOption({ label: 'Robert' });
  await table.tap('roster.merge');
  await table.tap(dialog(page).locator('.main'));
  await expect(
    page
      .getByRole('row', { name: /Robert/ })
      .getByRole('cell')
      .first()
  ).toHaveText('2');

  await table.open('history/');
  await expect(page.getByText('İlkin, Robert, Cy and Di')).toHaveCount(2);
  await table.open('recap/?game=test-game');
  await expect(page.getByText('Voted out: İlkin (Mafia).')).toBeVisible();

  await table.open('setup/');
  await table.tap('setup.paste');
  await page.locator('textarea').fill('Bob, Ilkn');
  await table.tap('setup.usePasted', { count: 2 });
  expect(await seating(page)).toEqual(['Robert', 'İlkin']);

  await table.open();
  await table.tap(table.main);
  await table.seat(1).waitFor();
  await table.play();
  await table.tap('end.rematch');
  await expect.poll(() => seating(page)).toEqual(['İlkin', 'Robert', 'Cy', 'Di']);
});

test('a new name in a game is a spelling or a substitute @long', async ({ table, page }) => {
  await table.open();
  await table.setUp({ rules: 'classic', names: ['Ilkn', 'Bob', 'Cy', 'Di'] });
  table.everyoneLooks = false;
  const { record } = await table.play(({ step }) => step.name === 'dusk');
  await retype(table, 1, 'İlkin');
  await table.tap(starting(page, table.t('who.spelling')));
  await retype(table, 2, 'Tom');
  await table.tap(starting(page, table.t('who.substitute')));

  await expect(page.getByRole('dialog')).toHaveCount(0);
  const [first, second] = (await table.stored()).players;
  expect(first).toEqual({ ...record.players[0], name: 'İlkin' });
  expect(second.name).toBe('Tom');
  expect(second.personId).not.toBe(record.players[1].personId);
  await table.open('roster/');
  await expect(page.getByRole('listitem')).toContainText(['Bob', 'Cy', 'Di', 'İlkin', 'Tom']);
  await expect(page.getByRole('listitem')).toHaveCount(5);
  await table.open('setup/');
  await expect.poll(() => seating(page)).toEqual(['İlkin', 'Tom', 'Cy', 'Di']);
});

test('someone taken off the roster gives up their seat @long', async ({ table, page }) => {
  await table.open('roster/');
  await page.getByRole('textbox').fill('Alex');
  await table.tap('roster.add');
  await expect(page.getByText('Playing tonight: 1')).toBeVisible();
  await table.tap('roster.edit', { name: 'Alex' });
  await table.tap('roster.remove');
  await table.tap(dialog(page).locator('.main'));
  await expect(page.getByText('Playing tonight: 0')).toBeVisible();
  await expect(page.getByRole('switch')).toHaveCount(0);
});

test('odd ids and names leave History and the recap whole @long', async ({ table, page }) => {
  const names = ['\u202eevil', 'x'.repeat(10_000), '\u2800', 'Player 4'];
  await table.prefer({ language: 'ru' });
  await table.store(shortGame({ id: fault('surrogate-id').id, names }));
  await table.open('history/');
  await expect(page.locator('.names')).toHaveText(`evil, ${'x'.repeat(39)}…, Игрок 3 и Игрок 4`);
  await table.tap('recap.title');
  await expect(page.locator('.story')).toContainText('evil');
  expect(await page.locator('main').textContent()).not.toMatch(/\u202e|x{40}/);
});

test('the recap of 10,000 moves has a picture @long', async ({ table, page }) => {
  const idle = [...shortGame().moves.slice(0, 2), { type: 'vote', tally: {} }];
  await table.store(shortGame({ moves: [...Array(3332).fill(idle).flat(), ...shortGame().moves] }));
  await table.open('recap/?game=test-game');
  const [file] = await Promise.all([page.waitForEvent('download'), table.tap('recap.shareImage')]);
  expect(readFileSync(await file.path()).length).toBeGreaterThan(40_000);
});

test('an import says what it added, and what it left out @long', async ({ table, page }) => {
  async function imported(backup) {
    const buffer = Buffer.from(JSON.stringify({ format: 1, games: [], ...backup }));
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
    await table.tap(dialog(page).locator('.main'));
  }
  const roster = [{ id: 'a', name: 'Ana' }];
  const settings = (players) => ({
    favourites: [{ name: 'Friday', table: { names: NAMES.slice(0, players) } }]
  });
  await table.open('settings/');
  await imported({ roster, settings: settings(8) });
  await expect(
    page.getByText(`${table.t('import.peopleAdded', { added: 1 })} Favourites added: 1.`)
  ).toBeVisible();
  await imported({ roster, settings: settings(9) });
  await expect(
    page.getByText(/No new regular players .* has the same name: Friday\./s)
  ).toBeVisible();
  const crowd = { name: 'Crowd', table: { names: Array(100_000).fill('Ana') } };
  await imported({ roster, settings: { favourites: [crowd] } });
  await expect(page.getByText(/Favourites cut short.*: 1\./)).toBeVisible();
});

test('a resumed game has the names and the language of today @long', async ({ table, page }) => {
  const names = ['Player 1', 'Ilkn', 'Cy', 'Di'];
  await table.prefer({ language: 'ru' });
  await table.store(savedGame({ rules: 'classic', players: 4, names }));
  await table.open('history/');
  await table.tap('roster.renameOrMerge');
  await table.tap(page.getByRole('button', { name: 'Ilkn' }));
  await page.getByRole('textbox').fill('İlkin');
  await table.tap('roster.rename');
  await table.button('roster.rename').waitFor({ state: 'detached' });
  await table.open();
  await table.tap(table.main);
  await expect(table.seat(1)).toContainText('Игрок 1');
  await expect(table.seat(2)).toContainText('İlkin');
});
