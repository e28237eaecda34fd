import { savedGame } from '../helpers/games';
import { faultyDisk } from './helpers/faults';
import { downloaded } from './helpers/files';
import { Table } from './helpers/table';
import { expect, test } from './helpers/test';

const NIGHT = savedGame({
  rules: 'classic',
  players: 6,
  moderator: 'tablet',
  progress: { step: 'choose.mafia' }
});
const confirm = (table) => table.tap(table.page.getByRole('dialog').locator('.main'));
const noSecrets = ({ page }) => expect(page.locator('canvas, [data-state]')).toHaveCount(0);

async function secondWindow({ page, site }, path) {
  const second = new Table(await page.context().newPage(), site);
  await second.open(path);
  return second;
}

test('a game that is deleted while another window stands at its gate shows nothing there @long', async ({
  table
}) => {
  await table.store(NIGHT);
  const [before, asking] = [
    await secondWindow(table, 'recap/?game=test-game'),
    await secondWindow(table, 'recap/?game=test-game')
  ];
  await asking.tap('gate.open');
  await table.tap('home.history');
  await table.tap('history.delete');
  await confirm(table);
  await table.button('bar.undo').waitFor();

  await before.tap('gate.open');
  await expect(before.page.getByText(table.t('recap.missing'))).toBeVisible();
  await confirm(asking);
  await expect(asking.page.getByRole('dialog')).toContainText(table.t('gate.shutTitle'));
  await asking.tap('common.cancel');
  await noSecrets(before);
  await noSecrets(asking);
});

test('an export from another window marks a paused night at once, and the night goes on', async ({
  table,
  page
}) => {
  await table.sitAt(NIGHT);
  await table.tap('menu.pause');
  const second = await secondWindow(table, 'history/');
  await second.tap('common.export');
  await downloaded(second.page, () => second.tap('gate.open'));
  await expect(page.locator('[data-marks]')).toContainText(table.t('mark.export'));

  table.plan = [{ type: 'attack', target: 4 }];
  const { record } = await table.play(({ record }) => record.moves.length > 0);
  expect(record).toMatchObject({ moves: [{ type: 'attack', target: 4 }] });
  expect(record.progress.marks).toContain('export');
});

test('a mark that cannot be written opens nothing, and a backup goes on without that game @long', async ({
  table,
  page
}) => {
  const disk = await faultyDisk(page);
  await table.store(NIGHT, savedGame({ id: 'hosted' }));
  await table.open('chart/?game=test-game');
  await disk.fail('quota');
  await confirm(table);
  await expect(page.getByRole('dialog')).toContainText(table.t('gate.shutTitle'));
  await table.tap('common.cancel');
  await table.pass(1000);
  await noSecrets(table);

  await table.open('settings/');
  await disk.fail('quota');
  await table.tap('files.backup');
  await table.tap('gate.open');
  const { games } = await downloaded(page, () => table.tap('gate.withoutThem'));
  expect(games.map(({ id }) => id)).toEqual(['hosted']);
});

test('a game that cannot be saved is still rescued by export, marked, but its chart stays shut @long', async ({
  table,
  page
}) => {
  const disk = await faultyDisk(page);
  await table.sitAt({ ...NIGHT, progress: { step: 'village' } });
  await disk.fail('quota');
  await table.tap(table.main);
  await table.tap('menu.pause');
  const exported = () =>
    downloaded(
      page,
      async () => (await table.tap(page.locator('.unsaved button')), table.tap('gate.open'))
    );
  expect((await exported()).progress.marks).toEqual(['export']);

  await table.tap('bar.menu');
  await table.tap('home.chart');
  await confirm(table);
  await expect(page.getByRole('dialog')).toContainText(table.t('gate.shutTitle'));
  await table.tap('common.cancel');
  await noSecrets(table);

  // Put away by a new deal, it is still only in memory.
  for (const key of ['common.back', 'bar.menu', 'declare.title', 'menu.abandon'])
    await table.tap(key);
  await table.button('home.new').waitFor();
  expect((await exported()).progress.marks).toEqual(['export', 'chart', 'export']);
});
