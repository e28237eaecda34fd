import { expectCover, placeOf, sceneOn } from '../helpers/faults';
import { downloaded, playedGame, spoil } from '../helpers/files';
import { savedGame } from '../../helpers/games';
import { expect, test } from '../helpers/test';

const GOOD = playedGame({ id: 'good', upTo: 3, updatedAt: '2026-03-01T19:00:00.000Z' });
const GAME = playedGame({ id: 'hurt', upTo: 9, seed: 2 });

const title = ({ page }) => page.getByRole('heading', { level: 1 });
const rowOf = async (table, id) => (await table.rows()).find((row) => row.id === id);

/** Resumes a save that has been spoilt, and checks that it is kept and can be exported. */
async function resumeSpoilt(table, record, heading) {
  await table.store(GOOD, GAME);
  await spoil(table.page, GAME.id, record);
  await table.tap(table.main);
  await expect(title(table)).toHaveText(table.t(heading));
  expect(await downloaded(table.page, () => table.tap('common.export'))).toEqual(record);
  expect(await rowOf(table, GAME.id)).toEqual({ id: GAME.id, writer: '', revision: 1, record });
}

test('a damaged save resumes from its last good move, as a copy', async ({ table, page }) => {
  const damaged = { ...GAME, moves: GAME.moves.with(6, { type: 'attack', target: 99 }) };
  await resumeSpoilt(table, damaged, 'cover.damaged');
  await expect(page.getByText(table.t('cover.damagedAt', { move: 7 }))).toBeVisible();

  await table.tap('cover.salvage');
  await table.seat(1).waitFor();
  expect((await table.stored()).moves).toEqual(GAME.moves.slice(0, 6));
  await table.play(({ record }) => record.moves.length > 6);
  expect((await rowOf(table, GAME.id)).record).toEqual(damaged);

  // With the copy put away, the game on offer is the good one, not the damaged one again.
  await table.tap('bar.menu');
  await table.tap('declare.title');
  await table.tap('menu.abandon');
  await table.tap(page.getByRole('link', { name: table.t('home.resume') }));
  await table.seat(1).waitFor();
  expect(await table.stored()).toMatchObject({ id: GOOD.id, moves: GOOD.moves });
});

for (const [what, record, fault] of [
  ['a save that is no record', 'x\u0000y', ['fault.notRecord']],
  ['a save without players', { ...GAME, players: 7 }, ['fault.badField', { field: 'players' }]],
  ['a newer format', { ...GAME, format: 99 }, ['fault.newerFormat', { format: 99, known: 3 }]]
]) {
  test(`${what} is left untouched, with a message${record.format === 2 ? '' : ' @long'}`, async ({
    table,
    page
  }) => {
    await resumeSpoilt(table, record, 'cover.broken');
    await expect(page.getByText(table.t(...fault))).toBeVisible();
    await table.open('settings/');
    const { games } = await downloaded(page, () => table.tap('files.backup'));
    expect(games).toEqual([GOOD, record]);
  });
}

test('a finished game that has lost its last moves keeps its outcome @long', async ({ table }) => {
  const finished = playedGame({ id: GAME.id });
  await resumeSpoilt(table, { ...finished, moves: finished.moves.slice(0, 2) }, 'cover.damaged');
});

test('progress that cannot be read is dropped, and the moves stand @long', async ({ table }) => {
  await table.sitAt({ ...GAME, progress: { step: 'gone', redo: 4, hands: [], timers: 'soon' } });
  await table.play(({ record }) => record.moves.length > 9);
  expect((await table.stored()).moves.slice(0, 9)).toEqual(GAME.moves);
});

test('a database that a newer release has upgraded still opens @long', async ({ table, page }) => {
  await table.store(GAME);
  await page.evaluate(async () => {
    const request = indexedDB.open('mafia-moderator', 99);
    request.onupgradeneeded = () => request.result.createObjectStore('future');
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  });
  await table.reload();
  await table.tap(table.main);
  await expect(table.seat(1)).toBeVisible();
});

test('an error in a screen lands on a page with Resume and Export', async ({ table, page }) => {
  await table.sitAt(savedGame({ progress: { step: 'dusk' } }));
  const [before, scene] = [await table.stored(), await sceneOn(page)];
  await page.evaluate(() => {
    const { showModal } = HTMLDialogElement.prototype;
    HTMLDialogElement.prototype.showModal = () => {
      HTMLDialogElement.prototype.showModal = showModal;
      throw new Error('A screen broke');
    };
  });
  await table.tap('bar.menu');
  await expect(title(table)).toHaveText(table.t('error.title'));
  await expect(page.locator('[data-seat]')).toHaveCount(0);
  expect(placeOf(await downloaded(page, () => table.tap('error.export')))).toEqual(placeOf(before));

  await table.tap('home.resume');
  await table.seat(1).waitFor();
  expect(await sceneOn(page)).toEqual(scene);
  await table.play(({ record }) => record.moves.length > 0);
  expect(table.errors.splice(0)).toEqual([expect.stringContaining('A screen broke')]);
  await table.reload();
  await expectCover(table);
});
