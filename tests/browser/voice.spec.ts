import { launchOptions } from '../../scripts/chromium';
import { NAMES, savedGame } from '../helpers/games';
import { expect, test } from './helpers/test';

const microphone = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
test.use({ launchOptions: { ...launchOptions(), args: [...launchOptions().args, ...microphone] } });

/** Changes the kept clips as if an older release had fetched them. */
const ageClips = (page) =>
  page.evaluate(async () => {
    const request = indexedDB.open('mafia-moderator-voice');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('clips', 'readwrite');
    transaction.objectStore('clips').openCursor().onsuccess = ({ target: { result: cursor } }) => {
      cursor?.update({ ...cursor.value, file: 'older.mp3' });
      cursor?.continue();
    };
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });

test("the owner's recording is kept, is played in place of the device's voice, and can be deleted", async ({
  table
}) => {
  const line = table.t('say.soundCheck');
  async function soundCheck() {
    await table.open('settings/');
    table.sounds.length = 0;
    await table.tap('sound.title');
    await expect.poll(() => table.sounds.length).toBe(1);
    return table.sounds[0];
  }

  await table.open('recordings/');
  await table.tap('record.start', { line });
  // The microphone needs something to hear.
  await table.page.waitForTimeout(2500);
  await table.tap('record.stop');
  await expect(table.button('record.delete', { line })).toBeVisible();
  expect(await soundCheck()).toMatchObject({ recording: true });

  await table.open('recordings/');
  await table.tap('record.delete', { line });
  await expect(table.button('record.delete', { line })).toHaveCount(0);
  expect(await soundCheck()).toMatchObject({ speech: line, voice: 'local' });
});

test('a human host can turn the voice on', async ({ table }) => {
  await table.prefer({ hostVoice: true });
  await table.sitAt(savedGame({ progress: { step: 'meet.clan' } }));
  await table.tap('bar.show');
  await table.tap('stage.next');
  expect(table.sounds.map(({ speech }) => speech)).toEqual(
    ['say.wake.clan', 'say.meet', 'say.sleep.clan', 'say.wake.commissar'].map((key) => table.t(key))
  );
});

test.describe('with no voice on the device', () => {
  test.use({ speech: 'none' });

  test('with no clips either, a chime wakes the table and the game pauses, until the clips are fetched @offline', async ({
    table,
    context
  }) => {
    await table.store(
      savedGame({ rules: 'classic', moderator: 'tablet', progress: { step: 'village' } })
    );
    await table.goOffline();
    await table.tap(table.main);
    await expect(table.page.locator('.lines')).toHaveText(table.t('say.village'));
    await table.tap('village.start');
    await expect(table.page.getByRole('heading', { name: table.t('cover.noVoice') })).toBeVisible();
    expect(table.sounds).toMatchObject([{ chime: true }]);
    await table.page.locator('[data-clips="incomplete"]').waitFor();

    await table.site.restart();
    await context.setOffline(false);
    await table.page.locator('[data-clips="ready"]').waitFor();
    await table.tap('home.resume');
    expect(table.sounds.slice(1)).toMatchObject([{ clip: 'say.dusk' }, { clip: 'say.drum' }]);
  });

  test('old clips are played until their replacements have been fetched @offline', async ({
    table
  }) => {
    await table.prefer({ language: 'mk', hostVoice: true });
    await table.open('settings/');
    await table.page.locator('[data-clips="ready"]').waitFor();
    await ageClips(table.page);
    await table.open();
    await table.goOffline();

    await table.tap('home.settings');
    await table.page.locator('[data-clips="incomplete"]').waitFor();
    await table.tap('sound.title');
    await expect
      .poll(() => table.sounds)
      .toMatchObject([{ clip: 'say.soundCheck', language: 'mk' }]);
  });
});

test('a large table is warned of the reach, and offered a practice night', async ({ table }) => {
  await table.open();
  await table.tap('home.new');
  await table.tap('setup.paste');
  await table.page.locator('textarea').fill(NAMES.slice(0, 10).join());
  await table.tap('setup.usePasted', { count: 10 });
  await table.tap(table.page.getByRole('radio', { name: 'The tablet', exact: true }));
  await expect(table.page.getByText(table.t('setup.far'))).toHaveCount(0);
  await table.tap('common.more', { what: 'Players' });
  await table.tap('setup.practice');

  await table.tap('practice.start');
  for (const seat of [2, 6, 10]) {
    await table.passUntil(() => table.seat(seat).isEnabled());
    await table.tap(table.seat(seat));
  }
  await expect(table.page.locator('.lines')).toContainText(table.t('say.practiceDone'));
  expect(await table.rows()).toEqual([]);
});
