import { NAMES } from '../helpers/games';
import { Organiser } from './helpers/organiser';
import { nameField, seating, typeNames } from './helpers/seating';
import { expect, test } from './helpers/test';

test("a tournament's form shows a sheet first, keeps a namesake, and plans for a name that was only typed @long", async ({
  table,
  page
}) => {
  const eight = NAMES.slice(0, 8);
  const rows = [...eight, eight[0]].map((name, index) => `Person ${index}\t${name}`);
  await table.open('tournaments/');
  await table.tap('tournament.new');
  await table.tap('setup.paste');
  await page.locator('textarea').fill(['Name\tNickname', ...rows].join('\n'));
  const column = page.getByLabel(table.t('setup.pasteColumn'));
  await expect(column.locator(':checked')).toHaveText('Name');
  await column.selectOption('Nickname');
  await expect(page.getByRole('checkbox', { name: 'Aysel 2' })).toContainText('Same name twice');
  await table.tap('setup.addPasted', { count: 9 });

  const organiser = new Organiser(table);
  await page.getByLabel(table.t('plan.names')).fill('Latecomer');
  await organiser.makePlan();
  expect((await organiser.names(1)).sort()).toEqual([...eight, 'Aysel 2', 'Latecomer'].sort());
});

test('a name that is only typed is seated for the lot, the options and the roster, and from the roster @long', async ({
  table,
  page
}) => {
  await table.open('setup/');
  await typeNames(table, ['Ana']);
  await nameField(table).fill('Boris');
  await table.tap('setup.drawSeats');
  await nameField(table).fill('Cy');
  await table.tap('setup.options');
  await table.tap('common.done');
  await nameField(table).fill('Di');
  await table.tap('roster.title');
  await expect(page.getByText('Playing tonight: 4')).toBeVisible();

  const search = page.getByLabel(table.t('roster.newName'));
  await search.fill('Maya, Tom');
  await table.tap('roster.toTable');
  await table.tap('setup.addPasted', { count: 2 });
  await search.fill('May');
  await table.tap(page.getByRole('switch', { name: 'Maya' }));
  await table.tap('roster.toTable');
  await table.tap('roster.title');
  await search.fill('Zoë');
  await table.tap('roster.toTable');
  await expect
    .poll(async () => (await seating(page)).sort())
    .toEqual(['Ana', 'Boris', 'Cy', 'Di', 'Tom', 'Zoë']);
});

test('a latecomer who is only typed is dealt in by Change players @long', async ({ table }) => {
  await table.open();
  await table.setUp({ rules: 'classic', names: NAMES.slice(0, 5) });
  await table.tap('setup.change');
  await nameField(table).fill('Latecomer');
  await table.tap('setup.start');
  await expect(table.seat(6)).toContainText('Latecomer');
});
