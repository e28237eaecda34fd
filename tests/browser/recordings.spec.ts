import { readFileSync } from 'node:fs';
import { withMicrophone } from './helpers/ears';
import { expect, test } from './helpers/test';

test.beforeEach(withMicrophone);

/** Gives each stored recording's phrase and first four bytes. With `webm`, it first stores one as earlier releases did. */
const stored = (page, webm = undefined) =>
  page.evaluate(async (webm) => {
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('mafia-moderator-voice'));
    const store = () => database.transaction('recordings', 'readwrite').objectStore('recordings');
    if (webm) {
      const recorder = new MediaRecorder(await navigator.mediaDevices.getUserMedia({}));
      const recorded = new Promise((resolve) => (recorder.ondataavailable = resolve));
      recorder.start();
      await window.speakFor(1000);
      recorder.stop();
      const bytes = await (await recorded).data.arrayBuffer();
      await settled(store().put(bytes, ['en', webm]));
    }
    const [keys, takes] = [await settled(store().getAllKeys()), await settled(store().getAll())];
    database.close();
    const kindOf = (bytes) =>
      new TextDecoder().decode(bytes.slice(0, 4)) === 'RIFF' ? 'wav' : 'other';
    return Object.fromEntries(keys.map(([, key], at) => [key, kindOf(takes[at])]));
  }, webm);

test("tonight's game is recorded a line at a time, and a file takes it and an older recording to another device @long", async ({
  table,
  page
}) => {
  await page.exposeFunction('speakFor', (time) => page.waitForTimeout(time));
  await table.open('recordings/');
  await expect(table.button('voiceFile.export')).toBeDisabled();
  await table.tap('tonight.title');
  const shown = page.locator('.guide .display');
  await expect(shown).toHaveText(table.t('say.dusk'));
  await table.tap('tonight.record');
  await page.waitForTimeout(1000);
  await table.tap('tonight.stop');
  await expect(shown).toHaveText(table.t('say.drum'));
  expect(await stored(page, 'say.soundCheck')).toEqual({
    'say.dusk': 'wav',
    'say.soundCheck': 'other'
  });

  await table.open('settings/');
  await table.tap('sound.title');
  await expect.poll(() => table.sounds).toMatchObject([{ recording: true }]);
  await table.tap('settings.record');
  const download = page.waitForEvent('download');
  await table.tap('voiceFile.export');
  const buffer = readFileSync(await (await download).path());
  const choose = (bytes) =>
    page.locator('[type=file]').setInputFiles({ name: 'voice', mimeType: '', buffer: bytes });

  await page.getByRole('searchbox').fill(table.t('say.dusk'));
  await table.tap('record.delete', { line: table.t('say.dusk') });
  await choose(buffer.subarray(0, -100));
  await expect(page.getByRole('alert')).toContainText(table.t('voiceFile.damaged'));
  expect(await stored(page)).toEqual({ 'say.soundCheck': 'other' });

  await choose(buffer);
  await table.tap('voiceFile.keepMine');
  await expect.poll(() => stored(page)).toEqual({ 'say.dusk': 'wav', 'say.soundCheck': 'other' });
  await choose(buffer);
  await table.tap('voiceFile.replace');
  await expect(page.getByText(table.t('voiceFile.added', { added: 2 }))).toBeVisible();
  expect(await stored(page)).toEqual({ 'say.dusk': 'wav', 'say.soundCheck': 'wav' });
});
