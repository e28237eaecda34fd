import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { packOf } from '../../../scripts/vite/voicePacks';
import { LANGUAGES } from '../../../src/lib/messages/languages';
import { withFreshBrowser } from './standIns';

const LIB = '../../../src/lib';

withFreshBrowser();
afterEach(() => {
  vi.doUnmock(`${LIB}/storage/sounds`);
  vi.resetModules();
});

/** A static host, which may ignore ranges, and may drop the connection after some bytes. */
function host(language, { ranges = true, dropsAfter = Infinity } = {}) {
  const { path, bytes } = packOf(language);
  const sent = [];
  vi.stubGlobal('fetch', async (url, { headers }) => {
    if (!url.endsWith(`/${path}`)) return new Response('', { status: 404 });
    const [from, to] = ranges ? headers.range.match(/\d+/g).map(Number) : [0, Infinity];
    const body = bytes.subarray(from, to + 1).subarray(0, dropsAfter);
    sent.push(body.length);
    const pieces = Array.from({ length: Math.ceil(body.length / 5000) }, (_, at) =>
      body.subarray(at * 5000, (at + 1) * 5000)
    );
    return new Response(ReadableStream.from(pieces), { status: ranges ? 206 : 200 });
  });
  return { sent, size: bytes.length };
}

/** The real store of clips, on a disk that holds these. */
async function device(language, kept = new Map()) {
  const store = {
    get: async ([, key]) => kept.get(key),
    getAll: async () => [...kept.values()],
    put: async (clip, [, key]) => kept.set(key, clip)
  };
  const transact = (_, work) => work({ objectStore: () => store });
  vi.doMock(`${LIB}/storage/sounds`, () => ({
    sounds: { read: transact, write: transact },
    allOf: () => {}
  }));
  const { keepClips, clipOf } = await import('../../../src/lib/voice/clipStore');
  return {
    kept,
    clipOf: (key) => clipOf(language, key),
    download: () => keepClips(language, () => {}, new AbortController().signal).catch(() => false)
  };
}

/** The clips as a release with a file for each of them kept them. */
const singleFiles = (language) =>
  new Map(
    readdirSync(`clips/${language}`).map((file) => [
      file.replace(/\.\w+\.mp3$/, ''),
      { file, bytes: readFileSync(`clips/${language}/${file}`) }
    ])
  );

const wrongOrMissing = (language, kept) =>
  [...singleFiles(language)]
    .filter(([key, { bytes }]) => !bytes.equals(new Uint8Array(kept.get(key)?.bytes)))
    .map(([key]) => key);

test.each(Object.keys(LANGUAGES))('one request brings every clip in %s', async (language) => {
  const { sent } = host(language);
  const { download, kept } = await device(language);
  expect(await download()).toBe(true);
  expect(wrongOrMissing(language, kept)).toEqual([]);
  expect(sent).toHaveLength(1);
});

test.each([true, false])('a broken download is finished later (ranges: %s)', async (ranges) => {
  host('en', { ranges, dropsAfter: 1_000_000 });
  const { download, kept } = await device('en');
  expect(await download()).toBe(false);
  expect(kept.size).toBeGreaterThan(50);
  const { sent, size } = host('en', { ranges });
  expect(await download()).toBe(true);
  expect(wrongOrMissing('en', kept)).toEqual([]);
  expect(sent[0] < size).toBe(ranges);
});

test.each([true, false])('a line is heard before it is kept (ranges: %s)', async (ranges) => {
  host('en', { ranges });
  const { clipOf } = await device('en');
  expect(Buffer.from(await clipOf('seat.7'))).toEqual(singleFiles('en').get('seat.7').bytes);
});

test('clips that were fetched one by one are ready offline, and only a reworded one is fetched again', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new Error('Offline')));
  const { download, kept, clipOf } = await device('en', singleFiles('en'));
  expect(await download()).toBe(true);

  const { bytes } = kept.get('say.dusk');
  kept.set('say.dusk', { file: 'say.dusk.older.mp3', bytes: 'the older clip' });
  expect(await download()).toBe(false);
  expect(await clipOf('say.dusk')).toBe('the older clip');
  const { sent } = host('en');
  expect(await download()).toBe(true);
  expect(sent).toEqual([bytes.length]);
});

test('a page that a host sends in place of the pack is not kept as clips', async () => {
  const headers = { 'content-type': 'text/html' };
  vi.stubGlobal('fetch', async () => new Response('<p>'.repeat(9000), { headers }));
  const { download, kept } = await device('en');
  expect([await download(), kept.size]).toEqual([false, 0]);
});

test('the build has under 500 files, so that any host takes it', () => {
  const files = readdirSync('build', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);
  expect(files).toEqual(expect.arrayContaining(['404.html', packOf('mk').path.split('/')[1]]));
  expect(files.length).toBeLessThan(500);
});
