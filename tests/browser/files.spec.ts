import { truncateSync, writeFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { chooseFile, downloaded, importFile, playedGame } from './helpers/files';
import { NAMES, savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';

const FINISHED = playedGame({ id: 'finished' });
const PLAYING = playedGame({ id: 'playing', rules: 'classic', upTo: 4 });
const bare = ({ format, rules, players, moves }) => ({ format, rules, players, moves });
const records = async (table) => (await table.rows()).map(({ record }) => record);

test('import shows what it found, names each refusal, and writes only when told', async ({
  table,
  page
}) => {
  const { t } = table;
  await table.store(FINISHED);
  await table.open('settings/');
  const illegal = { ...PLAYING, id: 'illegal', moves: [{ type: 'attack', target: 40 }] };
  const file = [FINISHED, illegal, PLAYING, { ...PLAYING, format: 99 }, bare(FINISHED), 7, 8];
  const preview = await chooseFile(table, file);
  await expect(preview).toContainText(t('import.fresh', { count: 1 }));
  await expect(preview).toContainText(t('import.known', { count: 2 }));
  await expect(preview).toContainText(t('import.refused', { count: 4 }));
  await expect(preview.getByRole('listitem').filter({ has: page.locator('.warning') })).toHaveText([
    /Game 2\s+Aysel, İlkin.*Move 1: There is no seat 40/,
    /Game 4.*saved in format 99/,
    /Games 6 to 7\s+This is not a game record/
  ]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await table.tap('common.cancel');
  expect(await records(table)).toEqual([FINISHED]);

  await importFile(table, file);
  await expect(page.getByText(t('import.done', { count: 1 }))).toBeVisible();
  expect(await records(table)).toEqual([FINISHED, PLAYING]);
  expect(await table.rows('summaries')).toHaveLength(2);
  await expect((await chooseFile(table, file)).locator('.main')).toBeDisabled();
});

test('a game is replaced only by choice, even the one on the table @long', async ({
  table,
  page
}) => {
  const later = playedGame({ id: 'playing', rules: 'classic', upTo: 6 });
  await table.sitAt({ ...PLAYING, progress: { marks: ['chart'] } });
  await table.tap('bar.menu');
  await table.tap('home.settings');
  await importFile(table, [later, FINISHED]);
  expect((await table.stored()).moves).toEqual(PLAYING.moves);

  const preview = await chooseFile(table, later);
  await table.tap(preview.getByRole('switch', { name: table.t('import.replace') }));
  await table.tap(preview.locator('.main'));
  await table.tap('common.back');
  await table.tap(page.getByRole('link', { name: table.t('home.resume') }));
  await table.seat(1).waitFor();
  expect(await table.stored()).toMatchObject({
    moves: later.moves,
    progress: { marks: ['chart'] }
  });
});

test('fields that the app does not know survive import, play and export @long', async ({
  table,
  page
}) => {
  const [first, ...rest] = PLAYING.moves;
  const game = {
    ...bare(PLAYING),
    club: { city: 'Bakı' },
    players: PLAYING.players.map((player) => ({ ...player, colour: 'red' })),
    moves: [{ ...first, note: 'bold' }, ...rest]
  };
  await table.open('settings/');
  await importFile(table, game);
  await table.open('play/');
  await table.play(({ record }) => record.moves.length > 4);
  await table.tap('bar.menu');
  const exported = await downloaded(page, () => table.tap('error.export'));
  expect({ ...exported, moves: exported.moves.slice(0, 4) }).toMatchObject(game);

  // It had no id, and has been played on since: it is still not added twice.
  await table.open('settings/');
  await expect(await chooseFile(table, game)).toContainText(
    table.t('import.clashes', { count: 1 })
  );
});

test('files read the same with a BOM, CRLF or UTF-16 @long', async ({ table }) => {
  const text = JSON.stringify(PLAYING, null, '\t').replaceAll('\n', '\r\n');
  await table.open('settings/');
  await importFile(table, Buffer.from(`\ufeff${text}`, 'utf16le'));
  expect(await records(table)).toEqual([PLAYING]);
  for (const bytes of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, 'utf16le').swap16()
  ]) {
    await expect(await chooseFile(table, bytes)).toContainText(
      table.t('import.known', { count: 1 })
    );
    await table.tap('common.cancel');
  }
});

test('a file that cannot be taken says why @long', async ({ table }) => {
  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, '');
  truncateSync(huge, 50 * 1024 * 1024 + 1);
  await table.open('settings/');
  for (const [file, ...message] of [
    [huge, 'fault.fileTooBig', { max: 50 }],
    [Buffer.from(' '), 'fault.fileEmpty'],
    [Buffer.from('{"format": 1,'), 'fault.jsonCutShort', { line: 1, column: 14 }],
    [Buffer.from([0x89, 0x50, 0xff]), 'fault.notText'],
    [{ format: 99, games: [] }, 'fault.newerFormat', { format: 99, known: 3 }],
    [
      { ...PLAYING, moves: Array(10_001).fill({}) },
      'fault.tooManyMoves',
      { moves: 10_001, max: 1e4 }
    ],
    [[], 'import.noGames']
  ]) {
    await expect(await chooseFile(table, file)).toContainText(table.t(...message));
    await table.tap('common.cancel');
  }
});

test('a backup brings back all that "Erase everything" erases @offline @long', async ({
  table,
  page
}) => {
  await table.store(FINISHED);
  await table.setUp({ rules: 'classic', moderator: 'tablet', names: NAMES.slice(0, 5) });
  await table.tap('bar.menu');
  await table.tap('home.settings');
  const hostVoice = page.getByRole('switch', { name: table.t('settings.hostVoice') });
  await table.tap(hostVoice);

  await table.tap('files.backup');
  await expect(page.getByRole('dialog')).toContainText(table.t('gate.backup'));
  const backup = await downloaded(page, () => table.tap('gate.open'));
  expect(backup.games.find(({ moderator }) => moderator === 'tablet').progress.marks).toEqual([
    'backup'
  ]);

  await table.tap('erase.action');
  await table.tap('common.cancel');
  expect(await records(table)).toHaveLength(2);
  await page.evaluate(() => localStorage.setItem('another-app', 'stays'));
  const recordings = (work) =>
    page.evaluate(async (work) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('mafia-moderator-voice'));
      const store = database.transaction('recordings', 'readwrite').objectStore('recordings');
      if (work === 'add') store.put(new ArrayBuffer(8), ['en', 'say.dusk']);
      const count = await done(store.count());
      database.close();
      return count;
    }, work);
  expect(await recordings('add')).toBe(1);
  await table.tap('erase.action');
  await table.tap(page.getByRole('dialog').locator('.main'));
  await page.locator('[data-store="read"]').waitFor();
  for (const store of ['games', 'summaries', 'shelf']) expect(await table.rows(store)).toEqual([]);
  // The home screen fetches the clips again, for offline play.
  const databases = () => page.evaluate(async () => (await indexedDB.databases()).length);
  await expect.poll(databases).toBe(2);
  expect(await recordings()).toBe(0);
  const left = await page.evaluate(async () => [
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...Object.keys({ ...localStorage, ...sessionStorage }).filter((key) => !/^sveltekit/.test(key))
  ]);
  expect(left).toEqual(['mafia-moderator', 'mafia-moderator-voice', 'another-app']);

  await table.open('settings/');
  const preview = await chooseFile(table, backup);
  await table.tap(preview.locator('.main'));
  await expect(hostVoice).toBeChecked();
  expect(await records(table)).toEqual(backup.games);
  await table.tap('files.backup');
  const again = await downloaded(page, () => table.tap('gate.open'));
  expect([again.roster, again.settings]).toEqual([backup.roster, backup.settings]);
});

test('where there is a share sheet, a game or a backup can go to it @long', async ({
  table,
  page
}) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.refuses) throw new DOMException('', 'NotAllowedError');
      window.shared.push(JSON.parse(await files[0].text()));
    };
  });
  await table.sitAt(PLAYING);
  for (const key of ['bar.menu', 'error.export', 'files.share']) await table.tap(key);
  for (const key of ['bar.menu', 'home.settings', 'files.backup', 'files.share'])
    await table.tap(key);
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toMatchObject([{ id: 'playing' }, { games: [{ id: 'playing' }] }]);

  await page.evaluate(() => (window.refuses = true));
  for (const way of ['files.download', 'files.share']) {
    await table.tap('files.backup');
    expect((await downloaded(page, () => table.tap(way))).games).toHaveLength(1);
  }
});

test('names stay text, from import to the winners and out again @long', async ({ table, page }) => {
  const names = ['<img src=x onerror=alert(1)>', '__proto__', '=1+1', '{names} $& {seat}'];
  const expectText = async (where) => {
    for (const name of names) await expect(where).toContainText(name);
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
  };
  await table.open('settings/');
  const game = savedGame({ rules: 'classic', players: 4, names, id: '__proto__' });
  await expectText(await chooseFile(table, game));
  await table.tap(page.getByRole('dialog').locator('.main'));
  await table.open('play/');
  table.everyoneLooks = false;
  await table.play();
  await expectText(page.locator('main'));
  await table.tap('bar.menu');
  const { players } = await downloaded(page, () => table.tap('error.export'));
  expect(players.map(({ name }) => name)).toEqual(names);
  expect(table.site.requests.filter((url) => url.endsWith('/x'))).toEqual([]);
});
