import { shortGame } from '../helpers/club';
import { savedGame } from '../helpers/games';
import { BACKED_UP, NOT_THE_USERS } from '../helpers/kept';
import { plannedTournament } from '../helpers/tournaments';
import { newPerson, renamed } from '../../src/lib/club/people/people';
import { restoreDatabase } from './helpers/device';
import { chooseFile, downloaded, importFile } from './helpers/files';
import { seating } from './helpers/seating';
import { expect, test } from './helpers/test';

const NAMES = ['Anna', 'Bob', 'Cy', 'Di'];
const ROSTER = NAMES.map((name) => newPerson(name, name));
const withIds = (game) => ({
  ...game,
  players: game.players.map((player) => ({ ...player, personId: player.name }))
});
const GAME = withIds(shortGame({ id: 'over', names: NAMES }));
const NOTE = [{ seat: 1, text: 'Too quiet to be a Citizen' }];

const shelve = (page, shelf) => page.evaluate(restoreDatabase, { shelf: Object.entries(shelf) });

/** Runs in the page: every entry of every database and of web storage, by its place. */
async function everythingKept() {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const kept = {};
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      for (const [at, value] of values.entries())
        kept[`${name}/${storeName}/${keys[at]}`] =
          value instanceof ArrayBuffer ? new Uint8Array(value) : value;
    }
    database.close();
  }
  for (const [key, value] of Object.entries(localStorage))
    kept[key.replace('mafia-moderator.', 'web/')] = JSON.parse(value);
  return JSON.parse(JSON.stringify(kept));
}

/** Runs in the page, once the app has made its database for sounds. */
async function keepSounds() {
  const request = indexedDB.open('mafia-moderator-voice');
  await new Promise((resolve) => (request.onsuccess = resolve));
  const writing = request.result.transaction(['recordings', 'music'], 'readwrite');
  const everyByte = Uint8Array.from({ length: 40_000 }, (_, at) => at * 7);
  writing.objectStore('recordings').put(everyByte.buffer, ['en', 'say.dusk']);
  writing.objectStore('recordings').put(everyByte.slice(3, 8).buffer, ['az', 'role.custom-a']);
  writing.objectStore('music').put('Gecə.mp3', 'name');
  writing.objectStore('music').put(Int16Array.of(-32768, -1, 0, 32767), 'samples');
  await new Promise((resolve) => (writing.oncomplete = resolve));
  request.result.close();
}

test('a backup brings back everything that the user made', async ({ table, page }) => {
  const isIn = (places, place) => Object.values(places).some((start) => place.startsWith(start));
  const usersOwn = async () =>
    Object.fromEntries(
      Object.entries(await page.evaluate(everythingKept)).filter(
        ([place]) => !isIn(NOT_THE_USERS, place)
      )
    );
  // The app itself stores these, so that they have every field that it gives them.
  await table.open('settings/');
  await importFile(table, {
    format: 3,
    games: [GAME],
    roster: ROSTER,
    tournaments: [plannedTournament()],
    settings: {
      nightSound: 'music',
      ownRoles: [{ id: 'custom-a', name: 'Baker', side: 'town' }],
      favourites: [{ name: 'Friday', table: { names: NAMES } }]
    }
  });
  await shelve(page, { 'notes.over': NOTE });
  await page.evaluate(keepSounds);
  await page.evaluate((names) => {
    const keep = (key, value) =>
      localStorage.setItem(`mafia-moderator.${key}`, JSON.stringify(value));
    const draft = JSON.parse(localStorage.getItem('mafia-moderator.draft'));
    keep('draft', { ...draft, rules: 'classic', names, deck: { mafia: 1, witch: 1 } });
    keep('dates', { from: '2026-01-01', to: '' });
    keep('paper', 'letter');
    keep('voices', { en: 'clips' });
  }, NAMES);
  await table.reload();
  const before = await usersOwn();
  const isEmpty = (start) => !Object.keys(before).some((place) => place.startsWith(start));
  expect(Object.values(BACKED_UP).filter(isEmpty)).toEqual([]);

  const backup = await downloaded(page, () => table.tap('files.backup'));
  await table.tap('erase.action');
  await table.tap(page.getByRole('dialog').locator('.main'));
  await page.locator('[data-store="read"]').waitFor();
  expect(await usersOwn()).toEqual({});

  await table.open('settings/');
  await importFile(table, backup);
  await expect(page.getByText(table.t('music.name', { name: 'Gecə.mp3' }))).toBeVisible();
  const after = await usersOwn();
  // Settings that were never changed are now stored too.
  expect(after).toEqual({
    ...before,
    'web/settings': expect.objectContaining(before['web/settings'])
  });

  // A second import changes nothing, and what is different here stays.
  backup.notes[0].text = 'Another note';
  backup.sounds = backup.sounds.map((sound) => ({ ...sound, bytes: 'AAAAAA==' }));
  backup.sounds.push({ kind: 'recording', language: 'en', phrase: 'say.dawn', bytes: '?' });
  await importFile(table, backup);
  for (const [key, values] of [
    ['import.notesKept', { notes: 1 }],
    ['import.recordingsKept', { recordings: 2 }],
    ['import.music.differing'],
    ['import.soundsLost', { lost: 1 }]
  ])
    await expect(page.getByText(table.t(key, values))).toBeVisible();
  expect(await usersOwn()).toEqual(after);
});

test('a game that the gate keeps out of a backup keeps its notes out too @long', async ({
  table,
  page
}) => {
  await table.put(GAME, savedGame({ id: 'secret', moderator: 'tablet' }));
  await shelve(page, { 'notes.over': NOTE, 'notes.secret': [{ seat: 2, text: 'The Wolf' }] });
  await table.open('settings/');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await table.tap('files.backup');
  await table.tap('gate.open');
  const { games, notes } = await downloaded(page, () => table.tap('gate.withoutThem'));
  expect([games.length, notes]).toEqual([1, [{ game: 'over', ...NOTE[0] }]]);
});

test('games are backed up though the recordings cannot be read @long', async ({ table, page }) => {
  await table.put(GAME);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      if (name.endsWith('voice')) throw new DOMException('', 'UnknownError');
      return open.call(this, name, version);
    };
  });
  await table.open('settings/');
  await table.tap('files.backup');
  const backup = await downloaded(page, () => table.tap('files.withoutSounds'));
  expect(backup.games).toEqual([GAME]);
});

test("a later backup's rename reaches the preview, the table being set up and the chart @long", async ({
  table,
  page
}) => {
  await table.open('settings/');
  const settings = { draft: { rules: 'classic', names: NAMES } };
  await importFile(table, { format: 1, games: [], roster: ROSTER, settings });
  const roster = [...renamed(ROSTER, 'Anna', 'Anna K'), newPerson('new', 'Anna')];
  const preview = await chooseFile(table, { format: 1, games: [GAME], roster });
  const news = table.t('import.renamed', { names: 'Anna → Anna K' });
  await expect(preview).toContainText(news);
  await expect(preview.getByRole('listitem')).toContainText('Anna K');
  await table.tap(preview.locator('.main'));
  await expect(page.getByRole('status').getByText(news)).toBeVisible();

  await table.open('setup/');
  await expect.poll(() => seating(page)).toEqual(NAMES.with(0, 'Anna K'));
  await table.open('chart/?game=over');
  await expect(page.locator('main')).toContainText('Anna K');
});
