import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test, vi } from 'vitest';
import { chunks } from '../../../scripts/vite/chunks';
import { csvSeparator } from '../../../src/lib/platform/locale';
import { localDate } from '../../../src/lib/platform/time';
import { hasMovableWindows } from '../../../src/lib/platform/browser';
import { stayAwake } from '../../../src/lib/platform/wakeLock';
import { ANDROID, browser, IPAD, withFreshBrowser } from './standIns';

withFreshBrowser();
const settled = () => new Promise((resolve) => setImmediate(resolve));

test("WebKit's first wake lock is asked for in a tap, again after a hide, and never held twice", async () => {
  const locks = [];
  const held = () => locks.filter(({ released }) => !released).length;
  async function request() {
    if (locks.length === 0 && !page.inTap) throw new DOMException('', 'NotAllowedError');
    const lock = { released: false, release: async () => (lock.released = true) };
    locks.push(lock);
    return lock;
  }
  const page = browser({ ...IPAD, wakeLock: { request } });
  const after = async (action) => (action(), await settled(), held());

  const stop = stayAwake();
  expect(await after(() => {})).toBe(0);
  expect(await after(() => (page.tap(), page.tap()))).toBe(1);
  expect(await after(() => (locks.forEach((lock) => lock.release()), page.setHidden(true)))).toBe(
    0
  );
  expect(await after(() => page.setHidden(false))).toBe(1);
  expect(await after(() => (stop(), page.tap()))).toBe(0);
  expect(await after(() => stayAwake()())).toBe(0);
});

const grants = { request: async () => ({ released: false, release() {} }) };
const refuses = { request: () => Promise.reject(new DOMException('', 'NotAllowedError')) };

test.each([
  ['an iPad before 16.4', IPAD, [false, false]],
  ['an app installed before 18.4', { ...IPAD, wakeLock: grants, standalone: true }, [false, false]],
  ['an app on 18.4', { ...IPAD, wakeLock: grants, standalone: true, is18_4: true }, [true, true]],
  ['Safari before 18.4', { ...IPAD, wakeLock: grants }, [true, true]],
  ['an iPad that refuses even in a tap', { ...IPAD, wakeLock: refuses }, [undefined, false]],
  ['Android that refuses', { ...ANDROID, wakeLock: refuses }, [false, false]]
])('whether the screen stays on is known for %s', async (_, navigator, expected) => {
  const page = browser(navigator);
  vi.stubGlobal('Iterator', navigator.is18_4 && class {});
  let works;
  const stop = stayAwake((report) => (works = report));
  await settled();
  const atFirst = works;
  page.tap();
  await settled();
  stop();
  expect([atFirst, works]).toEqual(expected);
});

test.each([
  ['a laptop', { userAgent: 'Macintosh Safari', maxTouchPoints: 0 }, 'fine', true],
  [
    'a laptop with a touch screen',
    { userAgent: 'Windows Chrome/130', maxTouchPoints: 10 },
    'fine',
    true
  ],
  ['an iPad with a trackpad', IPAD, 'fine', false],
  ['Android with a mouse', ANDROID, 'fine', false],
  [
    'Android that calls itself Linux',
    { ...ANDROID, userAgent: 'X11; Linux Chrome/130' },
    'coarse',
    false
  ]
])('whether %s is offered a second window', (_, navigator, pointer, expected) => {
  browser(navigator);
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes(pointer) }));
  expect(hasMovableWindows()).toBe(expected);
});

async function saving(navigator, file) {
  const page = browser(navigator);
  const { saveFile } = await import('../../../src/lib/transfer/export');
  const { asking } = await import('../../../src/lib/platform/question.svelte');
  return { page, asking, saved: saveFile(file) };
}

test('an installed iOS app only shares, and offers it again if the sheet fails', async () => {
  const share = vi.fn().mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  const file = new File([''], 'games.csv', { type: 'text/csv' });
  const { page, asking, saved } = await saving(
    { ...IPAD, standalone: true, canShare: () => true, share },
    file
  );
  expect(asking.open.question.otherwise).toBeUndefined();
  asking.open.answer(true);
  await settled();
  asking.open.answer(true);
  await saved;
  expect(share.mock.calls).toEqual(Array(2).fill([{ files: [file] }]));
  expect(page.downloads).toEqual([]);
});

test('JSON is shared as text on Android, which says that it can share JSON and then refuses', async () => {
  const shared = [];
  async function share({ files: [file] }) {
    if (file.type.includes('json') || file.name.endsWith('.json'))
      throw new DOMException('', 'NotAllowedError');
    shared.push([file.name, await file.text()]);
  }
  const file = new File(['{}'], 'game.json', { type: 'application/json' });
  const { page, asking, saved } = await saving({ ...ANDROID, canShare: () => true, share }, file);
  asking.open.answer(true);
  await saved;
  expect([shared, page.downloads]).toEqual([[['game.json.txt', '{}']], []]);
});

test.each([
  [true, 'installed'],
  [false, 'apple']
])('an iPad in fullscreen mode, with standalone %s, is %s', async (standalone, way) => {
  browser({ ...IPAD, standalone });
  const { install } = await import('../../../src/lib/platform/install.svelte');
  install.watch();
  expect(install.way).toBe(way);
});

test.each([
  ['en-GB', ','],
  ['en-DE', ';'],
  ['es-MX', ','],
  ['ru-RU', ';'],
  ['az-Latn-AZ', ';'],
  ['mk', ';']
])('Excel in %s splits by "%s"', (language, separator) => {
  browser({ language });
  expect(csvSeparator()).toBe(separator);
});

test("a file is named by the device's calendar, on either side of its midnight", async () => {
  browser();
  const { jsonFile } = await import('../../../src/lib/transfer/export');
  vi.stubEnv('TZ', 'Asia/Baku');
  vi.useFakeTimers({ now: new Date('2026-12-31T21:00:00Z') });
  expect(jsonFile('mafia-backup', '').name).toBe('mafia-backup-2027-01-01.json');
  expect(localDate('2026-12-31T19:59:00Z')).toBe('2026-12-31');
});

test.each([
  ['SecurityError', 'unavailable'],
  ['NetworkError', 'ready']
])('a worker whose first registration fails with %s ends %s', async (name, status) => {
  const register = vi
    .fn(async () => ({ active: Object.assign(new EventTarget(), { state: 'activated' }) }))
    .mockRejectedValueOnce(new DOMException('', name));
  browser({ serviceWorker: { register } });
  // The request for the library fails too, for good.
  vi.doMock('workbox-window', () => Promise.reject(new TypeError()));
  const { offline } = await import('../../../src/lib/platform/offline.svelte');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  void offline.register('service-worker.js');
  await vi.waitFor(() => expect(offline.status).toBe(status), { timeout: 60_000 });
  vi.doUnmock('workbox-window');
});

test('bundles are found from Windows paths too', () => {
  const [first] = chunks().outputOptions({ dir: 'client' }).codeSplitting.groups;
  for (const slash of ['/', '\\']) {
    const [id, page] = ['C:/src/lib/a.ts', 'C:/src/routes/+page.svelte'].map((path) =>
      path.replaceAll('/', slash)
    );
    expect(first.test.test(id)).toBe(true);
    expect(first.name(id, { getModuleInfo: () => ({ importers: [page] }) })).toBe('first-screen');
  }
});

test('every Node that the package names is one that all its locked packages accept', () => {
  const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
  const ours = read('package.json').engines.node;
  const narrower = Object.entries(read('package-lock.json').packages).filter(
    ([, { engines, optional }]) => !optional && !semver.subset(ours, engines?.node ?? '*')
  );
  expect(narrower.map(([name]) => name)).toEqual([]);
});
