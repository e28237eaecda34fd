// Safari can lose IndexedDB while it is in the background, and then no open() works until a reload.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NAMES, savedGame } from '../../helpers/games';
import { gamesOf, plannedTournament } from '../../helpers/tournaments';
import { setDraft } from '../helpers/deck';
import { expectCover, faultyDisk } from '../helpers/faults';
import { launch } from '../helpers/killable';
import { losableConnection } from '../helpers/lostConnection';
import { openTournament, Organiser } from '../helpers/organiser';
import { Table } from '../helpers/table';
import { expect, test } from '../helpers/test';
import { anotherWindow } from '../helpers/windows';

const NIGHT = [
  { type: 'attack', target: 3 },
  { type: 'save', target: 3 }
];
const AT_NIGHT = savedGame({ rules: 'classic', players: 4, progress: { step: 'village' } });
const AT_THE_VOTE = { ...AT_NIGHT, moves: NIGHT, progress: { step: 'vote' } };

const notice = ({ page, t }, key = 'unsaved.notice') =>
  page.getByRole('alert').filter({ hasText: t(key) });
const records = async (table) => (await table.rows()).map(({ record }) => record);
const spareKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('.spare.')));

/** Loses the connection, and ends the vote, which brings the night. */
async function voteWithoutDatabase(table) {
  const connection = await losableConnection(table.page);
  await table.sitAt(AT_THE_VOTE);
  await table.idle();
  await connection.lose();
  await table.tap(table.main);
  await expect(notice(table)).toBeVisible();
  return connection;
}

async function countHands(table, seat, hands) {
  await table.tap(table.seat(seat));
  await table.tap(table.page.locator('.pad').getByRole('button', { name: String(hands) }));
}

async function goHome(table) {
  await table.tap('bar.menu');
  await table.tap('error.home');
}

test('a night is never cut short, and its moves are there after the app reloads itself', async ({
  table
}) => {
  const connection = await voteWithoutDatabase(table);
  const loads = await connection.loads();
  await table.pass(6000);
  await table.tap('bar.menu');
  await table.tap('menu.pause');
  await table.pass(3000);
  expect(await connection.loads()).toBe(loads);

  await connection.reloadsAfter(() => goHome(table));
  await table.drawn();
  await expect(table.main).toContainText(table.t('home.resume'));
  expect((await records(table)).map(({ moves }) => moves.length)).toEqual([3]);
  expect(await spareKeys(table.page)).toEqual([]);
});

test('a move outlives a browser that is killed before the reload @long', async ({ site }) => {
  const profile = mkdtempSync(join(tmpdir(), 'mafia-profile-'));
  let browser = await launch(profile);
  try {
    const table = new Table(browser.page, site);
    await voteWithoutDatabase(table);
    const isCached = async () =>
      (await (await caches.open('mafia-moderator-spare')).keys()).length > 0;
    await expect.poll(() => table.page.evaluate(isCached)).toBe(true);
    await browser.kill();
    browser = await launch(profile);
    table.page = browser.page;
    await table.open();
    expect((await records(table)).map(({ moves }) => moves.length)).toEqual([3]);
  } finally {
    await browser.context.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});

test('a private look is never cut short, and a return from the background reloads under the cover @long', async ({
  table,
  page
}) => {
  const connection = await losableConnection(page);
  await table.sitAt({ ...AT_NIGHT, progress: undefined });
  await connection.lose();
  await table.tap(table.seat(1));
  await table.hold();
  await expect(notice(table)).toBeVisible();
  const loads = await connection.loads();
  await table.pass(6000);
  expect(await connection.loads()).toBe(loads);

  await connection.reloadsAfter(() =>
    page.evaluate(() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
    })
  );
  await expectCover(table);
  expect((await table.stored()).progress.looks).toEqual({ 1: 1 });
});

test('by day it reloads in a lull, with the count and the note. If that does not help, it stops reloading @long', async ({
  table,
  page
}) => {
  const connection = await losableConnection(page);
  await table.sitAt(AT_THE_VOTE);
  for (const target of ['bar.show', 'notebook.title']) await table.tap(target);
  await table.tap(page.getByRole('button', { name: table.t('notebook.seats'), exact: true }));
  await table.tap(page.getByRole('complementary').getByRole('button', { name: NAMES[1] }));
  const note = page.getByRole('textbox', { name: 'Your note' });
  await expect(note).toBeEnabled();
  await connection.staysLost(true);
  await connection.lose();
  await note.pressSequentially('Lies');
  await table.tap('bar.hide');
  await page.keyboard.press('Escape');
  await connection.reloadsAfter(() => countHands(table, 1, 1));

  const loads = await connection.loads();
  await table.tap('home.resume');
  await expect(table.seat(1).locator('.votes')).toHaveText('1');
  await countHands(table, 2, 2);
  await table.pass(6000);
  expect(await connection.loads()).toBe(loads);

  await connection.staysLost(false);
  await table.reload();
  await table.tap('home.resume');
  await expect(table.seat(2).locator('.votes')).toHaveText('2');
  expect(await table.rows('shelf')).toContainEqual([{ seat: 2, text: 'Lies' }]);
  expect(await table.rows()).toHaveLength(1);
});

test.describe('with no voice but the clips', () => {
  test.use({ speech: 'none' });

  test('a night that has stopped for want of clips reloads, and then speaks @offline @long', async ({
    table,
    page
  }) => {
    const connection = await losableConnection(page);
    await table.store({ ...AT_NIGHT, moderator: 'tablet' });
    await table.goOffline();
    await table.open('play/');
    await expectCover(table);
    await connection.lose();
    await table.tap('home.resume');
    await connection.reloadsAfter(() => table.tap('village.start'));
    await expectCover(table);
    await table.tap('home.resume');
    await table.passUntil(async () => (await table.where()).step.awaits === 'attack');
    await expect(page.locator('[data-scene]')).not.toHaveAttribute('data-scene', 'paused');
  });
});

test('on a full disk, a reload goes on from the spare copy, which is saved once there is room @long', async ({
  table,
  page
}) => {
  const disk = await faultyDisk(page);
  await table.sitAt(AT_THE_VOTE);
  await page.addInitScript(() => Object.assign(window.disk, { fault: 'quota', left: Infinity }));
  await disk.fail('quota');
  await countHands(table, 1, 1);
  await table.reload();
  await table.tap('home.resume');
  await expect(table.seat(1).locator('.votes')).toHaveText('1');
  await table.tap(table.main);
  await table.open();
  await expect(notice(table)).toBeVisible();
  await disk.mend();
  await expect(notice(table)).toBeHidden();
  expect(await records(table)).toMatchObject([{ moves: [...NIGHT, { tally: { 1: 1 } }] }]);
});

test('with no room for a spare copy it does not reload, and asks before the window closes @long', async ({
  table,
  page
}) => {
  const connection = await losableConnection(page);
  await table.sitAt(AT_THE_VOTE);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...args) {
      if (this === localStorage) throw new DOMException('', 'QuotaExceededError');
      setItem.apply(this, args);
    };
  });
  await connection.lose();
  await table.tap(table.seat(1));
  await expect(notice(table, 'unsaved.onlyHere')).toBeVisible();
  const loads = await connection.loads();
  await table.pass(6000);
  expect(await connection.loads()).toBe(loads);
  const mayClose = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
  expect(await page.evaluate(mayClose)).toBe(false);
});

test('a spare copy never replaces a game that another window has played on @long', async ({
  table,
  page
}) => {
  await voteWithoutDatabase(table);
  const [key] = await spareKeys(page);
  const copy = await page.evaluate((key) => localStorage.getItem(key), key);
  const other = await anotherWindow(table, 'rules/');
  await page.close();
  await other.open();
  await other.tap(other.main);
  await other.tap('bar.undo');
  await countHands(other, 1, 1);
  await other.tap(other.main);
  const newer = await other.stored();

  // A killed browser can bring back a copy that had been taken in.
  await other.page.evaluate(([key, copy]) => localStorage.setItem(key, copy), [key, copy]);
  await other.open();
  expect(await records(other)).toContainEqual(newer);
  expect((await records(other)).filter(({ id }) => id !== newer.id)).toMatchObject([
    { status: 'abandoned', moves: JSON.parse(copy).record.moves }
  ]);
});

test('a sheet, an award and the scoring are each there after the reload @long', async ({
  table,
  page
}) => {
  const connection = await losableConnection(page);
  const cup = plannedTournament();
  const organiser = await openTournament(table, cup, gamesOf(cup, 1));
  await organiser.at(2, 'protocol.fromPaper');
  await table.button('common.save').waitFor();
  await connection.lose();
  await connection.reloadsAfter(() => organiser.writeSheet({ side: 'red' }));
  await table.button('protocol.correct').waitFor();

  // Another window's award, of which this one has not heard, stays.
  const other = await anotherWindow(table, 'protocol/?game=cup-1-1-2');
  await other.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await new Organiser(other).give('awards', 5, '0.2');
  await connection.lose();
  await connection.reloadsAfter(() => organiser.give('awards', 4, '0.3'));
  await expect(page.getByLabel('Award: Seat 4')).toHaveValue('0.3');
  await expect(page.getByLabel('Award: Seat 5')).toHaveValue('0.2');

  await organiser.done();
  await organiser.tab('settings');
  await connection.lose();
  await connection.reloadsAfter(() => organiser.type(table.t('plan.name'), 'Spring Cup'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spring Cup');
  expect(await table.rows()).toHaveLength(2);
});

test('an award for the game that is still on the table is there after the reload @long', async ({
  table,
  page
}) => {
  const connection = await losableConnection(page);
  const cup = plannedTournament();
  const organiser = await openTournament(table, cup, gamesOf(cup, 1));
  await organiser.at(1, 'protocol.title');
  await table.tap('protocol.reopen');
  await table.play();
  await table.tap('protocol.title');
  await table.button('protocol.correct').waitFor();
  await connection.lose();
  await connection.reloadsAfter(() => organiser.give('awards', 4, '0.4'));
  await expect(page.getByLabel('Award: Seat 4')).toHaveValue('0.4');
  expect(await records(table)).toMatchObject([{ awards: { 1: 0.3, 4: 0.4 } }]);
});

test('a favourite, new people and their game are there after the reload @long', async ({
  table,
  page
}) => {
  const connection = await losableConnection(page);
  await table.open();
  await setDraft(page, { rules: 'classic', names: NAMES.slice(0, 5) });
  await table.open('setup/');
  await table.tap('setup.options');
  await table.tap('favourites.title');
  await page.getByLabel(table.t('favourites.name')).fill('Friday');
  await table.rows();
  await connection.lose();
  await table.tap('common.save');
  await table.tap('common.close');
  await table.tap('common.done');
  await table.tap('setup.start');
  await table.seat(5).waitFor();
  await table.reload();
  await expectCover(table);
  const shelf = await table.rows('shelf');
  expect(shelf).toContainEqual([expect.objectContaining({ name: 'Friday' })]);
  const { players } = await table.stored();
  expect(shelf).toContainEqual(
    players.map(({ name, personId }) => expect.objectContaining({ name, id: personId }))
  );
});

test('"Erase everything" takes the spare copies too, and is finished after the reload @offline @long', async ({
  table,
  page
}) => {
  const connection = await voteWithoutDatabase(table);
  await table.tap('bar.menu');
  await table.tap('home.settings');
  await table.tap('erase.action');
  await table.tap(page.getByRole('dialog').locator('.main'));
  await page.waitForURL(table.site.url);
  await table.drawn();
  expect(await table.rows()).toEqual([]);
  expect(await spareKeys(page)).toEqual([]);
  expect(await page.evaluate(() => caches.has('mafia-moderator-spare'))).toBe(false);
  expect(await connection.loads()).toBeGreaterThan(2);
});
