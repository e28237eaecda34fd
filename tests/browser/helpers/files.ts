import { readFileSync } from 'node:fs';
import { admit } from '../../../src/lib/record/importCheck';
import { setupOf } from '../../../src/lib/record/record';
import { seeded } from '../../../src/lib/simulation/chance';
import { randomGame } from '../../../src/lib/simulation/play';
import { savedGame } from './games';

/** A saved game played at random: to its end, or for so many moves. */
export function playedGame({ seed = 1, upTo = Infinity, ...fields } = {}) {
  const game = savedGame(fields);
  const moves = [...randomGame(setupOf(game), seeded(seed))].at(-1).decisions.slice(0, upTo);
  return JSON.parse(JSON.stringify(admit({ ...game, moves, status: fields.status }).record));
}

/** The JSON of the file that `action` makes the page download. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

/** Picks a file on the settings page (a path, bytes, or a value as JSON), and gives the preview. */
export async function chooseFile(device, contents, name = 'games.json') {
  const { page } = device;
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    device.tap('files.import')
  ]);
  const buffer = Buffer.isBuffer(contents) ? contents : Buffer.from(JSON.stringify(contents));
  await chooser.setFiles(
    typeof contents === 'string' ? contents : { name, mimeType: 'application/json', buffer }
  );
  await page.getByRole('dialog').waitFor();
  await device.idle();
  return page.getByRole('dialog');
}

export async function importFile(device, contents) {
  const preview = await chooseFile(device, contents);
  await device.tap(preview.locator('.main'));
  await preview.waitFor({ state: 'detached' });
}

/** Writes `{store: [[key, value], …]}` straight into the app's database, as an earlier release left it. */
export function putRows(page, stores) {
  return page.evaluate(async (stores) => {
    const request = indexedDB.open('mafia-moderator');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(Object.keys(stores), 'readwrite');
    for (const [name, rows] of Object.entries(stores)) {
      const store = transaction.objectStore(name);
      for (const [key, value] of rows) store.put(value, store.keyPath ? undefined : key);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, stores);
}

/** Puts anything at all in the place of a stored game's record. */
export const spoil = (page, id, record) =>
  putRows(page, { games: [[id, { id, writer: '', revision: 1, record }]] });
