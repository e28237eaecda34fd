import { launchOptions } from '../../../scripts/chromium';
import { expectCover, placeOf, sceneOn } from '../helpers/faults';
import { downloaded } from '../helpers/files';
import { NAMES, savedGame } from '../../helpers/games';
import { sportGame } from '../../helpers/sport';
import { expect, test } from '../helpers/test';
import { anotherWindow } from '../helpers/windows';

// A made-up name for loopback: to the browser it is any other machine on the LAN.
const LAN = 'tablet.test';
const { args, ...options } = launchOptions();
test.use({
  launchOptions: { ...options, args: [...args, `--host-resolver-rules=MAP ${LAN} 127.0.0.1`] }
});

const GAME = savedGame({ rules: 'classic', players: 6, progress: { step: 'village' } });
const onLan = (site) => (site.url = site.url.replace('127.0.0.1', LAN));
const standsDown = ({ page, t }) =>
  expect(page.getByRole('heading', { name: t('cover.elsewhere') })).toBeVisible();

for (const where of ['a secure address', 'plain HTTP']) {
  test(`on ${where}, a second window offers to continue, and the first stands down${where === 'plain HTTP' ? ' @long' : ''}`, async ({
    table: first,
    site
  }) => {
    if (where === 'plain HTTP') onLan(site);
    await first.sitAt(GAME);
    const [row] = await first.rows();
    const second = await anotherWindow(first, 'play/');
    await standsDown(second);
    expect(await first.rows()).toEqual([row]);

    await second.tap('cover.takeOver');
    await standsDown(first);
    const { record } = await second.play(({ step }) => step.awaits === 'save');

    await first.tap('cover.takeOver');
    await standsDown(second);
    await first.seat(1).waitFor();
    expect(placeOf(await first.stored())).toEqual(placeOf(record));
    await first.play(({ step }) => step.awaits === 'investigate');
  });
}

test('a window that never hears of the other still cannot write over it @long', async ({
  table: first,
  context
}) => {
  await context.addInitScript(() => {
    delete Navigator.prototype.locks;
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await first.sitAt(GAME);
  const second = await anotherWindow(first, 'play/');
  await second.play(({ step }) => step.awaits === 'save');
  const rows = await second.rows();

  await first.tap(first.main);
  await standsDown(first);
  expect(await first.rows()).toEqual(rows);
});

test('a backup from another window marks a game that the tablet runs @long', async ({
  table: first
}) => {
  await first.sitAt({ ...GAME, moderator: 'tablet' });
  const second = await anotherWindow(first, 'settings/');
  await second.tap('files.backup');
  await downloaded(second.page, () => second.tap('gate.open'));
  await expect(first.page.locator('[data-marks]')).toContainText(first.t('mark.backup'));
});

test('nothing is erased while another window has a game @long', async ({ table: first }) => {
  await first.sitAt(GAME);
  const second = await anotherWindow(first, 'settings/');
  await second.tap('erase.action');
  await second.tap(second.page.getByRole('dialog').locator('.main'));
  await expect(second.page.getByText(second.t('erase.busy'))).toBeVisible();
  expect(await first.rows()).toHaveLength(1);
});

test('plain HTTP plays and saves, and says what it lacks @long', async ({ table, page, site }) => {
  onLan(site);
  await table.open();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText(table.t('offline.insecure'))).toBeVisible();
  await expect(table.button('install.offer')).toHaveCount(0);

  table.everyoneLooks = false;
  await table.setUp({ rules: 'classic', names: NAMES.slice(0, 4) });
  await expect(page.getByRole('dialog')).toContainText(table.t('awake.title'));
  await table.tap('awake.onward');
  await table.play(({ step }) => step.name === 'news');
  const before = await sceneOn(page);
  await table.reload();
  await expectCover(table);
  await table.tap('home.resume');
  expect(await sceneOn(page)).toEqual(before);
  expect((await table.play()).record.status).toBe('finished');
});

test('a home screen that waits holds no game, and resumes it as it stands by then', async ({
  table: first
}) => {
  await first.store(GAME);
  const [row] = await first.rows();
  await first.page.waitForLoadState('networkidle');
  expect(await first.rows()).toEqual([row]);

  const second = await anotherWindow(first, '');
  await second.tap(second.main);
  await second.seat(1).waitFor();
  const { record } = await second.play(({ step }) => step.awaits === 'save');
  await second.page.close();
  await expect
    .poll(() => first.page.evaluate('navigator.locks.query()'))
    .toMatchObject({ held: [] });

  await first.tap(first.main);
  await first.seat(1).waitFor();
  expect(record.moves).toHaveLength(1);
  expect(placeOf(await first.stored())).toEqual(placeOf(record));
});

test('a question about the game goes when another window takes the game @long', async ({
  table: first
}) => {
  await first.sitAt(sportGame({ progress: { step: 'speech.1' } }));
  await first.tap('judge.sanction');
  await first.tap(first.page.getByRole('dialog').getByRole('button', { name: NAMES[0] }));
  await first.tap('conduct.expel');
  await expect(first.button('conduct.confirm')).toBeVisible();

  const second = await anotherWindow(first, 'play/');
  await second.tap('cover.takeOver');
  await standsDown(first);
  await expect(first.page.getByRole('dialog')).toHaveCount(0);
  expect((await second.stored()).moves).toEqual([]);
});
