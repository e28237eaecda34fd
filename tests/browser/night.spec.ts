import { savedGame } from '../helpers/games';
import { axeViolations, glow, misfits, SCREENS } from './helpers/looks';
import { expect, test } from './helpers/test';

const citizens = (count) => Array(count).fill('citizen');
const night = (players = 7, step = 'village') =>
  savedGame({
    rules: 'classic',
    moderator: 'tablet',
    roles: ['mafia', 'doctor', 'officer', ...citizens(players - 3)],
    progress: { step }
  });

/** One note, as a WAV file. */
function wave(loudness, seconds = 3) {
  const samples = Int16Array.from(
    { length: 8000 * seconds },
    (_, at) => loudness * Math.sin(at / 3)
  );
  const head = Buffer.from('RIFF....WAVEfmt ....................data....');
  const fields = {
    4: 36 + samples.byteLength,
    16: 16,
    20: 0x10001,
    24: 8000,
    28: 16_000,
    32: 0x100002,
    40: samples.byteLength
  };
  for (const [at, value] of Object.entries(fields)) head.writeUInt32LE(value, Number(at));
  return Buffer.concat([head, Buffer.from(samples.buffer)]);
}

async function chooseMusic(table, name, buffer) {
  const chooser = table.page.waitForEvent('filechooser');
  await table.tap('music.choose');
  await (await chooser).setFiles({ name, mimeType: 'audio/wav', buffer });
}

/** Notes the seconds of each loop and sting that a page starts, and each level that a loop is brought to. */
const overhear = (context) =>
  context.addInitScript(() => {
    const played = (window.played = { loops: [], stings: 0, levels: [] });
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.loop) played.loops.push(Math.round(this.buffer.duration));
      else if (this.buffer.sampleRate === 22_050) played.stings++;
      start.apply(this, args);
    };
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (level, ...args) {
      if (played.levels.at(-1) !== level) played.levels.push(level);
      return setTargetAtTime.call(this, level, ...args);
    };
  });
const radio = (table, key) => table.page.getByRole('radio', { name: table.t(key), exact: true });
const played = (table) => table.page.evaluate('played');

test('a brisk night, offline, to music from a file that is lowered under the voice @offline @long', async ({
  table,
  context,
  page
}) => {
  await overhear(context);
  await table.store(night());
  await table.goOffline();
  await table.open('settings/');
  await table.tap(radio(table, 'pace.brisk'));
  await chooseMusic(table, '<b>Nocturne.wav', wave(9000));
  await expect(radio(table, 'night.music')).toBeChecked();
  await expect(page.getByText('<b>Nocturne.wav')).toBeVisible();

  await table.open();
  await table.tap(table.main);
  await table.seat(1).waitFor();
  await table.tap(table.main);
  await table.passUntil(() => table.seat(5).isEnabled());
  await expect(page.locator('[data-ribbon]')).toHaveText(table.t('pick.ribbon'));
  await table.tap(table.seat(5));
  await expect(page.locator('[data-ribbon]')).toHaveText('Orxan');
  await table.tap(table.main);
  await table.pass(6000);
  expect((await table.where()).step.name).not.toBe('answer');

  const { loops, stings, levels } = await played(table);
  expect({ loops, stings }).toEqual({ loops: [3], stings: 1 });
  expect(levels.slice(-4)).toEqual([0.25, 1, 0.25, 1]);
});

test('a bad music file is refused by name and loses nothing; music can be removed, and goes with Erase @long', async ({
  table,
  context,
  page
}) => {
  await overhear(context);
  await table.open('settings/');
  await chooseMusic(table, 'good.wav', wave(9000));
  await expect(radio(table, 'night.music')).toBeChecked();
  for (const [fault, buffer] of [
    ['unplayable', Buffer.from('Not music')],
    ['silent', wave(0)],
    ['tooLarge', Buffer.alloc(15 * 2 ** 20 + 1)]
  ]) {
    await chooseMusic(table, 'bad.mp3', buffer);
    await expect(page.getByRole('alert')).toHaveText(
      table.t(`music.${fault}`, { name: 'bad.mp3', megabytes: 15 })
    );
  }
  expect(await axeViolations(page)).toEqual([]);
  await table.reload();
  await expect(page.getByText('good.wav')).toBeVisible();
  await table.tap('night.hear');
  await expect.poll(async () => (await played(table)).loops).toEqual([3]);
  await table.tap(radio(table, 'night.fire'));
  await expect.poll(async () => (await played(table)).loops).toEqual([3, 8]);
  await table.tap(radio(table, 'night.none'));
  await expect.poll(() => played(table)).toMatchObject({ loops: [3, 8], levels: [1, 0, 1, 0] });

  await table.tap(radio(table, 'night.music'));
  await table.tap('music.remove');
  await table.reload();
  await expect(radio(table, 'night.rain')).toBeChecked();

  await chooseMusic(table, 'good.wav', wave(9000));
  await expect(radio(table, 'night.music')).toBeChecked();
  await table.tap('erase.action');
  await table.tap(page.getByRole('dialog').locator('.main'));
  await page.waitForURL(table.site.url);
  await table.prefer({ nightSound: 'music' });
  await table.open('settings/');
  await table.tap('night.hear');
  // As after a backup that chose music, on a device that has none.
  await expect.poll(async () => (await played(table)).loops).toEqual([8]);
  await expect(radio(table, 'night.music')).toHaveCount(0);
});

test('of a long piece of music, only the first five minutes are ever decoded @long', async ({
  table,
  page
}) => {
  await page.addInitScript(() => {
    const { decodeAudioData } = OfflineAudioContext.prototype;
    OfflineAudioContext.prototype.decodeAudioData = async function (bytes) {
      const buffer = await decodeAudioData.call(this, bytes);
      window.decodedSeconds = Math.round(buffer.duration);
      return buffer;
    };
  });
  await table.open('settings/');
  await chooseMusic(table, 'long.wav', wave(9000, 12 * 60));
  await expect(radio(table, 'night.music')).toBeChecked();
  expect(await page.evaluate('decodedSeconds')).toBe(300);
});

test('names in the night picker are as large as the table allows, whole, and give off little light @long', async ({
  table,
  page
}) => {
  const sizes = [];
  for (const players of [7, 30]) {
    await page.setViewportSize(SCREENS.landscape);
    const id = `table-of-${players}`;
    await page
      .context()
      .newCDPSession(page)
      .then((tools) =>
        tools.send('Storage.clearDataForOrigin', {
          origin: new URL(table.site.url).origin,
          storageTypes: 'indexeddb'
        })
      );
    await table.sitAt({ ...night(players, 'choose.mafia'), id });
    await table.passUntil(() => table.seat(5).isEnabled());
    sizes.push(
      await table
        .seat(5)
        .locator('.name')
        .first()
        .evaluate((name) => parseFloat(getComputedStyle(name).fontSize))
    );
    expect(await glow(page)).toBeLessThan(0.02);
    for (const [size, viewport] of Object.entries(SCREENS)) {
      await page.setViewportSize(viewport);
      await expect.poll(() => misfits(page, { whole: size !== 'phone' })).toEqual([]);
      const cut = await page
        .locator('[data-seat] .name')
        .evaluateAll((names) =>
          names
            .filter((name) => name.scrollWidth > name.clientWidth)
            .map((name) => name.textContent)
        );
      expect(cut, size).toEqual([]);
    }
  }
  expect(sizes[0]).toBeGreaterThan(2 * sizes[1]);
});
