import { standingOf } from '../../../src/lib/record/standing';
import { faultyDisk, placeOf, sceneOn, stopClock } from '../helpers/faults';
import { chooseFile, downloaded, playedGame } from '../helpers/files';
import { NAMES, savedGame } from '../../helpers/games';
import { expect, test } from '../helpers/test';

const STORES = ['games', 'summaries', 'shelf'];
/**
 * One for each write of the game: every fault at every store, and a lost connection, which has no
 * store. tests/unit/table/saver.test.ts gives each write every fault in turn.
 */
const FAULTS = [
  ...['quota', 'abort', 'hang'].flatMap((fault) => STORES.map((store) => ({ fault, store }))),
  { fault: 'lost' }
];
const GAME = savedGame({ rules: 'classic', players: 4 });
const PLAN = [
  { type: 'attack', target: 3 },
  { type: 'save', target: 3 },
  { type: 'vote', tally: { 1: 3 } }
];

const notice = ({ page, t }) => page.getByRole('alert').filter({ hasText: t('unsaved.notice') });
const exported = (table) =>
  downloaded(table.page, () => table.tap(notice(table).getByRole('button')));
const onDisk = async (table) => (await table.rows())[0].record;

async function caughtUp(table) {
  while (await notice(table).isVisible()) await table.pass(1000);
}

/** Calls `around(play, fault, at)` for each step of the game that writes. */
async function eachWrite(table, around) {
  Object.assign(table, { plan: [...PLAN], everyoneLooks: false });
  await table.sitAt(GAME);
  let writes = 0;
  for (let at = await table.where(); at.step.name !== 'cards'; at = await table.where())
    await around(() => table.step(at), FAULTS[writes++], at);
  expect(writes).toBe(FAULTS.length);
  expect(await onDisk(table)).toMatchObject({ moves: PLAN, status: 'finished' });
  expect(await table.rows('summaries')).toMatchObject([{ status: 'finished' }]);
}

for (const [index, fault] of ['quota', 'lost', 'abort'].entries()) {
  test(`${fault}: the move shows under a notice, is exported, and is saved once the disk is mended`, async ({
    table,
    page
  }) => {
    const disk = await faultyDisk(page);
    await table.sitAt({ ...GAME, moves: PLAN.slice(0, 2), progress: { step: 'vote' } });
    await disk.fail(fault, { store: STORES[index] });
    await table.tap(table.main);
    expect((await exported(table)).moves).toHaveLength(3);
    expect((await onDisk(table)).moves).toHaveLength(2);
    await disk.mend();
    await caughtUp(table);
    expect((await onDisk(table)).moves).toHaveLength(3);
  });
}

test('each write fails once, in its own way, and is made good @long', async ({ table, page }) => {
  const disk = await faultyDisk(page);
  await eachWrite(table, async (play, { fault, store }, at) => {
    await disk.fail(fault, { times: 1, store });
    await play();
    expect(placeOf(await table.stored())).not.toEqual(placeOf(at.record));
    expect(await disk.failed()).toBe(1);
  });
});

test('each write fails, in its own way, until the disk is mended @long', async ({
  table,
  page
}) => {
  const disk = await faultyDisk(page);
  await eachWrite(table, async (play, { fault, store }, at) => {
    await disk.fail(fault, { store });
    await play();
    const inMemory = await exported(table);
    expect(placeOf(inMemory)).not.toEqual(placeOf(at.record));
    // A write is whole or nothing, whichever store it failed at.
    if (fault !== 'hang') expect(placeOf(await onDisk(table))).toEqual(placeOf(at.record));
    await disk.mend();
    await caughtUp(table);
    expect(placeOf(await onDisk(table))).toEqual(placeOf(inMemory));
  });
});

test('a write that never settles holds the move back for a second, and no longer', async ({
  table,
  page
}) => {
  await stopClock(table);
  const disk = await faultyDisk(page);
  await table.sitAt({ ...GAME, moves: PLAN.slice(0, 2), progress: { step: 'vote' } });
  await table.pass(500);
  await disk.fail('hang');
  await table.main.click();
  await expect.poll(disk.failed).toBe(1);
  await page.clock.runFor(999);
  expect((await sceneOn(page)).scene).toBe('vote');
  await page.clock.runFor(1);
  await expect(notice(table)).toBeVisible();
  expect((await sceneOn(page)).scene).toBe('dusk');
});

test('a game is dealt and played to its end with no write ever landing @long', async ({
  table,
  page
}) => {
  const disk = await faultyDisk(page);
  await table.open();
  await disk.fail('lost');
  await table.setUp({ rules: 'classic', names: NAMES.slice(0, 4) });
  Object.assign(table, { stored: () => exported(table), everyoneLooks: false });
  const { record } = await table.play();
  expect(standingOf(record).standing.result).toEqual(record.outcome.result);
  expect(await table.rows()).toEqual([]);

  await disk.mend();
  await caughtUp(table);
  expect(placeOf(await onDisk(table))).toEqual(placeOf(record));
});

test('an unsaved game that is put away and resumed is still one game, in one window @long', async ({
  table,
  page
}) => {
  const disk = await faultyDisk(page);
  await table.sitAt({ ...GAME, progress: { step: 'village' } });
  await disk.fail('quota');
  await table.tap(table.main);
  await table.tap('bar.menu');
  await table.tap('error.home');
  await table.setUp({ rules: 'classic', names: NAMES.slice(0, 5) });
  await table.tap('bar.menu');
  await table.tap('declare.title');
  await table.tap('menu.abandon');
  await table.tap(page.getByRole('link', { name: table.t('home.resume') }));
  await table.seat(1).waitFor();

  await disk.mend();
  await caughtUp(table);
  await table.play(({ step }) => step.awaits === 'save');
  expect((await table.rows()).map(({ record }) => record.status).sort()).toEqual([
    'abandoned',
    'playing'
  ]);
});

test('a failed read is never shown as no games', async ({ table, page }) => {
  const disk = await faultyDisk(page);
  await table.store(GAME);
  await page.addInitScript(() => (window.disk.readable = false));
  for (const [path, next] of [
    ['', 'home.resume'],
    ['play/', 'round.ready']
  ]) {
    await table.open(path);
    await expect(page.getByText(table.t('home.unreadable'))).toBeVisible();
    await disk.mend();
    await table.tap('home.retry');
    await expect(table.main).toContainText(table.t(next));
  }

  await table.open('settings/');
  const preview = await chooseFile(table, GAME);
  await expect(preview.getByRole('alert')).toHaveText(table.t('home.unreadable'));
  await table.tap('common.cancel');
  await table.tap('files.backup');
  await expect(page.getByRole('dialog')).toContainText(table.t('files.notExported'));
  await disk.mend();
  expect((await downloaded(page, () => table.tap('home.retry'))).games).toHaveLength(1);
});

test('an import that fails writes none of its games, and can be tried again @long', async ({
  table,
  page
}) => {
  const disk = await faultyDisk(page);
  await table.open('settings/');
  const preview = await chooseFile(table, [GAME, playedGame({ id: 'second' })]);
  await disk.fail('quota', { store: 'summaries' });
  await table.tap(preview.locator('.main'));
  await expect(preview.getByRole('alert')).toHaveText(table.t('import.failed'));
  expect(await table.rows()).toEqual([]);
  await disk.mend();
  await table.tap(preview.locator('.main'));
  expect(await table.rows()).toHaveLength(2);
});
