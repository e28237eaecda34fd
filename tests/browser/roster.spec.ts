import { shortGame } from '../helpers/club';
import { NAMES, savedGame } from '../helpers/games';
import { countRoles, tile } from './helpers/deck';
import { seating, typeNames } from './helpers/seating';
import { expect, test } from './helpers/test';

const playing = (page, name) => page.getByRole('switch', { name, exact: true });
const confirm = (table) => table.tap(table.page.getByRole('dialog').last().locator('.main'));

test('a rematch is two taps, and keeps the seats and the settings', async ({ table }) => {
  const before = savedGame({
    rules: 'classic',
    roles: ['mafia', 'doctor', 'officer', 'citizen'],
    options: { loversDieTogether: false, doctorSelfSave: true },
    moves: shortGame().moves.toSpliced(2, 0, { type: 'investigate', target: 1 })
  });
  await table.sitAt(before);
  await table.play();
  const { taps } = table;
  await table.tap('end.rematch');
  await table.tap('setup.start');
  await table.seat(1).waitFor();
  expect(table.taps - taps).toBe(2);
  const after = await table.stored();
  expect(after).toMatchObject({ rules: 'classic', options: before.options, moves: [] });
  expect(after.players.map(({ name }) => name)).toEqual(NAMES.slice(0, 4));
  expect(after.players.map(({ role }) => role).sort()).toEqual(
    before.players.map(({ role }) => role).sort()
  );
});

test('dealt names are remembered, and people join and leave by their switches @long', async ({
  table,
  page
}) => {
  await table.open();
  await table.setUp({ names: NAMES.slice(0, 9) });
  const first = await table.stored();
  await table.open('setup/');
  await table.tap('roster.title');
  await expect(page.getByRole('switch', { checked: true })).toHaveCount(9);
  await table.tap(playing(page, 'İlkin'));
  await page.getByRole('textbox').fill(' Zoë ');
  await table.tap('roster.add');
  await expect(playing(page, 'Zoë')).toBeChecked();
  await table.tap('roster.toTable');
  await table.tap('setup.start');
  await table.tap('setup.dealAnyway');
  await table.seat(1).waitFor();

  const people = ({ players }) => players.map(({ name, personId }) => [name, personId]);
  expect(people(await table.stored())).toEqual([
    ...people(first).filter(([name]) => name !== 'İlkin'),
    ['Zoë', expect.any(String)]
  ]);
  expect(new Set(first.players.map(({ personId }) => personId)).size).toBe(9);
});

test('numbered seats are not remembered @long', async ({ table, page }) => {
  await table.open('setup/');
  await table.tap('setup.startNumbered');
  await table.seat(1).waitFor();
  await table.open('roster/');
  await expect(page.getByText(table.t('roster.empty'))).toBeVisible();
});

test('a rename and a merge keep the history; two who shared a table are not merged @long', async ({
  table,
  page
}) => {
  const misspelt = shortGame({ id: 'second', names: ['Aysle', ...NAMES.slice(1)] });
  await table.store(shortGame(), misspelt);
  await table.open('roster/');
  await table.tap('roster.fromHistory', { count: 5 });

  await table.tap('roster.edit', { name: 'Aysel' });
  await page.getByLabel('Name', { exact: true }).fill('ILKIN');
  await expect(page.getByText(table.t('roster.taken'))).toBeVisible();
  await page.getByLabel('Name', { exact: true }).fill('Aysel M');
  await table.tap('roster.rename');

  await table.tap('roster.edit', { name: 'Aysle' });
  await page.getByRole('combobox').selectOption({ label: 'İlkin' });
  await expect(table.button('roster.merge')).toBeDisabled();
  await page.getByRole('combobox').selectOption({ label: 'Aysel M' });
  await table.tap('roster.merge');
  await confirm(table);
  await expect(page.getByRole('switch')).toHaveCount(4);

  await table.open('standings/');
  await expect(page.getByRole('row', { name: /Ays/ }).getByRole('cell').nth(1)).toHaveText('2');
});

test('a rename whose dialog is closed while it is being written still reaches the page @long', async ({
  table,
  page
}) => {
  await table.store(shortGame());
  await table.open('roster/');
  await table.tap('roster.fromHistory', { count: 4 });
  await table.tap('roster.edit', { name: 'Aysel' });
  await page.getByLabel('Name', { exact: true }).fill('Aysel M');
  await table.pass(500);
  // Both in one task, so that the write can't come between.
  await table.button('roster.rename').evaluate((rename) => {
    rename.click();
    rename.closest('dialog').dispatchEvent(new Event('close'));
  });
  await expect(playing(page, 'Aysel M')).toBeVisible();
});

test('a favourite brings its set-up back after a reload, and keeps typed names @long', async ({
  table,
  page
}) => {
  await table.open('setup/');
  await table.tap('setup.options');
  await countRoles(table, { mafia: 4 });
  await table.tap('favourites.title');
  await page.getByLabel(table.t('favourites.name')).fill('<b>Thursday</b>');
  await table.tap('common.save');
  await page.getByRole('button', { name: /^<b>Thursday/ }).waitFor();

  await table.reload();
  await table.inOptions(() => table.tap('setup.usualDeck'));
  await table.choose('azerbaijani:shortName');
  await typeNames(table, ['Maya']);
  await table.tap('setup.options');
  await table.tap('favourites.title');
  await table.tap(page.getByRole('button', { name: /^<b>Thursday/ }));
  await expect(tile(page, 'mafia')).toContainText('×4');
  expect(await seating(page)).toEqual(['Maya']);
});

test('set-up shows the odds offline, and a fairer deck at a tap @offline @long', async ({
  table,
  page
}) => {
  const townShare = async () => {
    const text = await page.locator('[data-balance="done"]').innerText();
    return Number(text.match(/Town\s+(\d+)%/)[1]);
  };
  await table.open();
  await table.goOffline();
  await table.open('setup/');
  await table.tap('setup.options');
  await countRoles(table, { doctor: 0, officer: 0, cupid: 0, child: 0 });
  expect(Math.abs((await townShare()) - 35.21)).toBeLessThan(3);

  await expect(page.getByText(table.t('balance.favours', { side: 'Mafia' }))).toBeVisible();
  await table.tap('balance.use');
  await expect(page.getByText(table.t('balance.fair'))).toBeVisible();
  expect(Math.abs((await townShare()) - 50)).toBeLessThan(11);
});
