import { readFileSync } from 'node:fs';
import { admit } from '../../../src/lib/transfer/files/importCheck';
import { setupOf } from '../../../src/lib/record/record';
import { seeded } from '../../../src/lib/engine/chance';
import { randomGame } from '../../../src/lib/simulation/play';
import { restoreDatabase } from './device';
import { savedGame } from '../../helpers/games';

/** A saved game played at random: to its end, or for so many moves. */
export function playedGame({ seed = 1, upTo = Infinity, ...fields } = {}) {
  const game = savedGame(fields);
  const moves = [...randomGame(setupOf(game), seeded(seed))].at(-1).moves.slice(0, upTo);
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

/** Puts anything at all in the place of a stored game's record. */
export const spoil = (page, id, record) =>
  page.evaluate(restoreDatabase, { games: [[id, { id, writer: '', revision: 1, record }]] });
