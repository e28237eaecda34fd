import { respell } from '../../src/lib/voice/respell';
import { NAMES, savedGame } from '../helpers/games';
import { restoreDatabase } from './helpers/device';
import { withMicrophone } from './helpers/ears';
import { expect, test } from './helpers/test';
import { wordsIn } from './helpers/words';

test.beforeEach(withMicrophone);

const AT_DUSK = savedGame({ rules: 'classic', moderator: 'tablet', progress: { step: 'village' } });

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

const openShared = (table) => table.tap(table.page.getByText(table.t('record.section.shared')));

async function chooseInMenu(table, language) {
  await table.tap('bar.menu');
  await table.page.getByRole('combobox').selectOption(language);
  table.t = wordsIn(language);
}

test("the owner's recording is kept, is played in place of the device's voice, and can be deleted @long", async ({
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
  await openShared(table);
  await table.tap('record.start', { line });
  // The microphone needs something to hear.
  await table.page.waitForTimeout(2500);
  await table.tap('record.stop');
  await expect(table.button('record.delete', { line })).toBeVisible();
  expect(await soundCheck()).toMatchObject({ recording: true });

  await table.open('recordings/');
  await openShared(table);
  await table.tap('record.delete', { line });
  await expect(table.button('record.delete', { line })).toHaveCount(0);
  expect(await soundCheck()).toMatchObject({ speech: line, voice: 'local' });
});

test('an own role is called by the recording of its name @long', async ({ table, page }) => {
  const customRoles = [{ id: 'custom-a', name: 'Thief', side: 'town', ability: 'block' }];
  const roles = ['mafia', 'custom-a', 'citizen', 'citizen'];
  await table.store(
    savedGame({
      rules: 'classic',
      moderator: 'tablet',
      progress: { step: 'village' },
      roles,
      customRoles
    })
  );
  await page.evaluate(restoreDatabase, { shelf: [['ownRoles', customRoles]] });
  await table.open('roles/');
  await table.tap('own.record');
  // Werewolf has a Thief too.
  const row = page.getByRole('listitem').filter({ hasText: table.t('record.ownRole') });
  await table.tap(row.getByRole('button', { name: table.t('record.start', { line: 'Thief' }) }));
  // The microphone needs something to hear.
  await page.waitForTimeout(1500);
  await table.tap('record.stop');
  await expect(table.button('record.delete', { line: 'Thief' })).toBeVisible();

  await table.open();
  await table.tap(table.main);
  await table.play(() => table.sounds.some(({ speech }) => speech === table.t('say.ask.block')));
  expect(table.sounds.filter(({ recording }) => recording)).toHaveLength(1);
  expect(table.sounds.map(({ speech }) => speech).join(' ')).not.toContain('Thief');
});

test('a take that is silent or left unfinished is dropped, and Undo brings back what was deleted or recorded over @long', async ({
  table
}) => {
  const line = table.t('say.soundCheck');
  async function take(milliseconds, end) {
    await table.tap('record.start', { line });
    await table.page.waitForTimeout(milliseconds);
    await table.tap(end);
  }
  const kept = () =>
    table.page.evaluate(async () => {
      const settled = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await settled(indexedDB.open('mafia-moderator-voice'));
      const all = await settled(
        database.transaction('recordings').objectStore('recordings').getAll()
      );
      return all.map((bytes) => new Uint8Array(bytes).join());
    });

  await table.open('recordings/');
  await openShared(table);
  await take(2000, 'record.stop');
  await expect.poll(kept).toHaveLength(1);
  const good = await kept();

  await take(1000, 'common.back');
  await table.tap('settings.record');
  await openShared(table);
  await take(1000, 'record.discard');
  await table.page.evaluate('window.muted = true');
  await take(1500, 'record.stop');
  await expect(table.page.getByRole('alert')).toHaveText(table.t('record.silent'));
  await table.page.evaluate('window.muted = false');
  expect(await kept()).toEqual(good);

  for (const spoil of [
    () => take(1000, 'record.stop'),
    () => table.tap('record.delete', { line })
  ]) {
    await spoil();
    await expect.poll(kept).not.toEqual(good);
    await table.tap('record.undo', { line });
    await expect.poll(kept).toEqual(good);
  }
});

test("the sound check chooses between the device's voice and the clips, and the choice is kept @long", async ({
  table
}) => {
  await table.open('settings/');
  const choice = table.page.getByRole('combobox', { name: table.t('sound.voice') });
  await expect(choice.getByRole('option')).toHaveText(['local', table.t('sound.clips')]);
  await choice.selectOption('clips');
  await expect.poll(() => table.sounds).toMatchObject([{ clip: 'say.soundCheck' }]);
  await table.reload();
  await expect(choice).toHaveValue('clips');
});

test('in Azerbaijani the sound check plays each voice, and the one that is picked calls the night @long', async ({
  table,
  page
}) => {
  await table.prefer({ language: 'az' });
  await table.sitAt(savedGame({ moderator: 'tablet' }));
  await table.tap('round.ready');
  table.sounds.length = 0;
  await table.tap('round.early');
  await table.passUntil(() => table.sounds.length > 1);
  expect(table.sounds).toMatchObject([{ clip: 'say.soundCheck' }, { voice: 'Yelda' }]);
  const [clips, turkish] = await page.getByRole('radio').all();
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expect(clips).toBeChecked();
  await table.tap(turkish);
  await table.tap('sound.heard');
  expect(table.sounds).toContainEqual(
    expect.objectContaining({ speech: respell(table.t('say.dusk'), 'tr'), voice: 'Yelda' })
  );
});

test('the device check tries everything, and says what to do about a failure @long', async ({
  table,
  page
}) => {
  await table.open('settings/');
  await table.tap('check.open');
  const row = (name) => page.getByRole('region', { name: table.t(name), exact: true });
  const tap = (name, button) => table.tap(row(name).getByRole('button', { name: table.t(button) }));
  await page.evaluate(() => {
    navigator.wakeLock.request = async () => ({ release() {} });
    navigator.storage.persist = async () => true;
  });

  const download = page.waitForEvent('download');
  for (const name of ['check.sound', 'settings.voice', 'check.microphone', 'check.sharing']) {
    await tap(name, 'check.try');
    await tap(name, 'check.yes');
  }
  for (const name of ['check.awake', 'check.storage']) await tap(name, 'check.try');
  await expect(page.getByText(table.t('check.works'), { exact: true })).toHaveCount(6);
  expect(table.sounds).toMatchObject([{ chime: true }, { voice: 'local' }, { recording: true }]);
  expect((await download).suggestedFilename()).toBe('mafia-check.json');
  expect(await table.rows('shelf')).toEqual([]);

  await page.evaluate(() => {
    navigator.wakeLock.request = navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new Error());
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  for (const name of ['check.microphone', 'check.awake', 'check.storage']) {
    await tap(name, 'home.retry');
    await expect(row(name)).toContainText(table.t(`${name}.advice`));
  }
  await tap('settings.voice', 'home.retry');
  await tap('settings.voice', 'check.no');
  await expect(row('settings.voice').getByRole('combobox')).toBeVisible();
});

test('the sound check asks whether the words were heard, and on No names silent mode @long', async ({
  table,
  page
}) => {
  await table.sitAt(savedGame({ moderator: 'tablet' }));
  await table.tap('round.ready');
  await table.tap('round.early');
  await expect(page.getByRole('heading', { name: table.t('sound.ask') })).toBeVisible();
  await table.tap('sound.unheard');
  await expect(page.getByRole('alert')).toHaveText(table.t('sound.advice'));
  await table.tap('sound.test');
  expect(table.sounds.filter(({ speech }) => speech === table.t('say.soundCheck'))).toHaveLength(2);
  await table.tap('sound.heard');
  await table.seat(1).waitFor();
});

test('a human host can turn the voice on @long', async ({ table }) => {
  await table.prefer({ hostVoice: true });
  await table.sitAt(savedGame({ progress: { step: 'meet.clan' } }));
  await table.tap('bar.show');
  await table.tap('stage.next');
  expect(table.sounds.map(({ speech }) => speech)).toEqual(
    ['say.wake.clan', 'say.meet', 'say.hand.don', 'say.sleep.clan', 'say.wake.commissar'].map(
      (key) => table.t(key)
    )
  );
});

test.describe('with no voice on the device', () => {
  test.use({ speech: 'none' });

  test('with no clips either, a chime wakes the table and the game pauses, until the clips are fetched @offline @long', async ({
    table,
    context
  }) => {
    await context.route('**/voice/**', (route) => route.abort());
    await table.store(AT_DUSK);
    await table.page.locator('[data-offline="voiceless"]').waitFor();
    await context.setOffline(true);
    await table.tap(table.main);
    await expect(table.page.locator('.lines')).toHaveText(table.t('say.village'));
    await table.tap('village.start');
    await expect(table.page.getByRole('heading', { name: table.t('cover.noVoice') })).toBeVisible();
    expect(table.sounds).toMatchObject([{ chime: true }]);
    await table.page.locator('[data-clips="incomplete"]').waitFor();

    await context.unroute('**/voice/**');
    await context.setOffline(false);
    await table.page.locator('[data-clips="ready"]').waitFor();
    await table.tap('home.resume');
    expect(table.sounds.slice(1)).toMatchObject([
      { clip: 'say.dusk' },
      { clip: 'say.drum' },
      { clip: 'say.tip.pause' }
    ]);
  });

  test('after "Ready offline" the first night speaks, and goes on if the language is changed offline @offline @long', async ({
    table
  }) => {
    await table.store(AT_DUSK);
    await table.goOffline();
    await table.tap(table.main);
    await table.passUntil(() => table.sounds.length > 0);
    expect(table.sounds).toMatchObject([{ clip: 'say.village', language: 'en' }]);
    await chooseInMenu(table, 'mk');
    await table.page.locator('[data-clips="incomplete"]').waitFor();
    await table.page.keyboard.press('Escape');
    await expect(table.page.locator('.stage')).toContainText(
      table.t('clips.otherLanguage', { spoken: 'English' })
    );
    await table.tap('village.start');
    expect(table.sounds).toContainEqual(
      expect.objectContaining({ clip: 'say.dusk', language: 'en' })
    );
  });

  test('a language chosen mid-game is fetched, and then spoken offline @offline @long', async ({
    table
  }) => {
    await table.sitAt(AT_DUSK);
    await chooseInMenu(table, 'mk');
    await table.page.locator('[data-clips="ready"]').waitFor();
    table.site.stop();
    await table.page.keyboard.press('Escape');
    await table.tap('village.start');
    expect(table.sounds).toContainEqual(
      expect.objectContaining({ clip: 'say.dusk', language: 'mk' })
    );
  });

  test('the practice night, Hear and the sound check say that nothing could be played @offline @long', async ({
    table,
    context
  }) => {
    await context.route('**/voice/**', (route) => route.abort());
    for (const [path, button, values] of [
      ['practice/', 'practice.start'],
      ['recordings/', 'record.hear', { line: table.t('say.dusk') }],
      ['settings/', 'sound.title']
    ]) {
      await table.open(path);
      if (path === 'recordings/') await openShared(table);
      await table.tap(button, values);
      await expect(table.page.getByRole('alert')).toHaveText(table.t('sound.silent'));
      await expect(table.button('clips.retry')).toBeVisible();
    }
    expect(table.sounds).toMatchObject([{ chime: true }]);
  });

  test('old clips are played until their replacements have been fetched @offline @long', async ({
    table
  }) => {
    await table.prefer({ language: 'mk', hostVoice: true });
    await table.open('settings/');
    await table.page.locator('[data-clips="ready"]').waitFor();
    await ageClips(table.page);
    await table.page.context().route('**/voice/**', (route) => route.abort());
    await table.open('settings/');
    await table.page.locator('[data-clips="incomplete"]').waitFor();
    await table.tap('sound.title');
    await expect
      .poll(() => table.sounds)
      .toMatchObject([{ clip: 'say.soundCheck', language: 'mk' }]);
  });
});

test('a large table is warned of the reach, and offered a practice night @long', async ({
  table
}) => {
  await table.open();
  await table.tap('home.new');
  await table.tap('setup.paste');
  await table.page.locator('textarea').fill(NAMES.slice(0, 10).join());
  await table.tap('setup.usePasted', { count: 10 });
  await table.choose('setup.moderator.tablet');
  await table.tap('setup.options');
  await expect(table.page.getByText(table.t('setup.far'))).toHaveCount(0);
  await table.tap('common.done');
  await table.tap('common.more', { what: 'Players' });
  await table.tap('setup.options');
  await expect(table.page.getByText(table.t('setup.far'))).toBeVisible();
  await table.tap('setup.practice');

  await table.tap('practice.start');
  for (const seat of [2, 6, 10]) {
    await table.passUntil(() => table.seat(seat).isEnabled());
    await table.tap(table.seat(seat));
  }
  await expect(table.page.locator('.lines')).toContainText(table.t('say.practiceDone'));
  expect(await table.rows()).toEqual([]);
});
