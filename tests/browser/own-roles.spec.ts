import { forScripts } from './helpers/context';
import { countRoles, FULLEST_TABLE, setDraft, tile, tiles } from './helpers/deck';
import { downloaded, importFile } from './helpers/files';
import { Table } from './helpers/table';
import { NAMES } from '../helpers/games';
import { expect, test } from './helpers/test';

const NAME = '<b>{role}</b> Ranger';

/** Opens the editor from a Classic table of five, and answers it. */
async function makeRole(table, name, ...answers) {
  const { page } = table;
  await table.open();
  await setDraft(page, { rules: 'classic', names: NAMES.slice(0, 5) });
  await table.open('setup/');
  await table.tap('setup.options');
  await table.tap('deck.add');
  await table.tap('own.new');
  await page.getByLabel(table.t('own.name')).fill(name);
  for (const answer of answers)
    await table.tap(page.getByRole('radio', { name: table.t(answer), exact: true }));
}

async function backUp(table) {
  await table.open('settings/');
  return downloaded(table.page, () => table.tap('files.backup'));
}

test('a role made in the editor is played, rematched, exported, and kept on another device @long', async ({
  table,
  page,
  browser,
  site
}) => {
  await makeRole(table, NAME, 'trait.ability.kill');
  await page.getByLabel(table.t('own.text')).fill('Walks the <woods>.');
  await table.tap('common.more', { what: table.t('trait.uses') });
  await table.reload();
  await expect(page.locator('.card')).toContainText(
    'Walks the <woods>. Wakes every night. Attacks a player.'
  );
  await table.tap('own.saveAndAdd');
  await table.tap('setup.start');
  await table.seat(5).waitFor();

  const { players, customRoles } = await table.stored();
  expect(customRoles).toMatchObject([
    { name: NAME, number: 1, side: 'town', ability: 'kill', uses: 1 }
  ]);
  const [{ id }] = customRoles;
  const seatOf = (wanted) => players.findIndex(({ role }) => role === wanted) + 1;
  expect(await table.look(seatOf(id))).toContain(`${NAME}\n\n1`);
  table.everyoneLooks = false;
  table.plan = [
    { type: 'attack', target: null },
    { type: 'act', role: id, target: seatOf('mafia') },
    { type: 'save', target: null },
    { type: 'investigate', target: null }
  ];
  await table.play();
  expect((await table.stored()).status).toBe('finished');

  const before = table.taps;
  await table.tap('end.rematch');
  await table.tap('setup.start');
  await page.locator('[data-scene="deal"]').waitFor();
  expect(table.taps - before).toBe(2);
  expect((await table.stored()).customRoles).toEqual(customRoles);

  await table.open('history/');
  const file = await downloaded(page, () =>
    table.tap(page.getByRole('button', { name: /^Export/ }).last())
  );
  const context = await forScripts(await browser.newContext({ serviceWorkers: 'block' }));
  await context.clock.install();
  const other = new Table(await context.newPage(), site);
  await other.open('settings/');
  await importFile(other, file);
  await other.open(`recap/?game=${file.id}`);
  await expect(other.page.locator('.story')).toContainText(
    `${NAME} (${players[seatOf(id) - 1].name}) attacked`
  );
  await other.tap('own.keepNamed', { name: NAME });
  await expect(other.page.getByText(other.t('own.kept'))).toBeVisible();
  await other.open('roles/');
  await expect(other.page.getByRole('heading', { name: NAME })).toBeVisible();
  await context.close();
});

test('a role that points needs a person, and a game without it holds no own roles @long', async ({
  table,
  page
}) => {
  await makeRole(table, 'doctor', 'trait.ability.kill', 'side.neutral');
  await table.tap('own.saveAndAdd');
  await expect(page.getByLabel(table.t('own.name'))).toHaveAccessibleDescription(
    table.t('own.nameTaken')
  );
  await expect(page.getByRole('alert')).toHaveText(table.t('fault.neutralKiller'));
  await page.getByLabel(table.t('own.name')).fill('Priest');
  await table.tap(page.getByRole('radio', { name: table.t('trait.ability.point') }));
  await table.tap('own.saveAndAdd');

  await table.tap(
    page.getByRole('radio', { name: table.t('setup.moderator.tablet'), exact: true })
  );
  await table.tap('setup.start');
  await expect(page.getByText(table.t('deck.needsHost', { roles: 'Priest' }))).toBeFocused();
  await countRoles(table, { [(await tiles(page)).at(-1)]: 0 });
  await table.tap('common.done');
  await table.tap('setup.start');
  await table.seat(5).waitFor();
  const record = await table.stored();
  expect(record.customRoles).toBeUndefined();
});

test('a role is edited, deleted and brought back, and an older backup neither doubles nor undoes it @long', async ({
  table,
  page
}) => {
  await makeRole(table, 'Nurse', 'trait.ability.save');
  await table.tap('own.saveAndAdd');
  await table.tap('setup.options');
  await table.tap('favourites.title');
  await page.getByLabel(table.t('favourites.name')).fill('Ward');
  await table.tap('common.save');
  await page.getByRole('button', { name: /^Ward/ }).waitFor();
  const backup = await backUp(table);
  const [{ id }] = backup.settings.ownRoles;

  await table.open('roles/');
  await table.tap('own.deleteNamed', { name: 'Nurse' });
  await table.tap('own.restoreNamed', { name: 'Nurse' });
  await table.tap('own.editNamed', { name: 'Nurse' });
  await page.getByLabel(table.t('own.name')).fill('Matron');
  await table.tap('common.save');
  await table.tap('setup.options');
  await expect(tile(page, id)).toContainText('Matron');
  await table.tap('favourites.title');
  await table.tap(page.getByRole('button', { name: /^Ward/ }));
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(tile(page, id)).toContainText('Matron');

  backup.settings.favourites[0].name = 'Old ward';
  await table.open('settings/');
  await importFile(table, backup);
  await importFile(table, backup);
  const { ownRoles, favourites } = (await backUp(table)).settings;
  expect(ownRoles).toMatchObject([
    { id, name: 'Matron', number: 1, formerly: [expect.any(String)] }
  ]);
  expect(favourites[1].table).toMatchObject({
    deck: { [id]: 1 },
    customRoles: [{ name: 'Matron' }]
  });

  await table.open('settings/');
  await table.tap('erase.action');
  await table.tap(page.getByRole('dialog').locator('.main'));
  await page.locator('[data-store="read"]').waitFor();
  await table.open('roles/');
  await expect(page.getByText(table.t('own.none'))).toBeVisible();
});

test('a full deck is not offered another own role, and two of one name are not dealt @long', async ({
  table,
  page
}) => {
  const customRoles = FULLEST_TABLE.customRoles.map((role, index) =>
    index < 2 ? { ...role, name: 'Ranger' } : role
  );
  await table.open();
  await setDraft(page, { ...FULLEST_TABLE, customRoles });
  await table.open('roles/edit/');
  await expect(page.getByText(table.t('deck.mostOwn', { max: 12 }))).toBeVisible();
  await expect(table.button('own.saveAndAdd')).toHaveCount(0);

  await table.open('setup/');
  await table.tap('setup.start');
  await expect(page.getByText(table.t('deck.sharedName', { name: 'Ranger' }))).toBeFocused();
});
