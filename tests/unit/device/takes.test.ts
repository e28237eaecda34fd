import { afterEach, expect, test, vi } from 'vitest';
import { browser, decodesSamples, TAKES, webKitMicrophone, withFreshBrowser } from './standIns';

const LIB = '../../../src/lib';

withFreshBrowser();
afterEach(() => {
  vi.doUnmock(`${LIB}/storage/sounds`);
  vi.resetModules();
});

/** The real recorder, on a device that already holds a recording of the line. */
async function studioWith(earlier) {
  browser({ audioSession: {} });
  decodesSamples();
  const kept = new Map([['say.dusk', earlier]]);
  vi.doMock(`${LIB}/storage/sounds`, () => ({
    recordings: {
      phrases: async () => [...kept.keys()],
      get: async ([, key]) => kept.get(key),
      put: async ([, key], bytes) => kept.set(key, bytes)
    }
  }));
  const recorder = new (await import('../../../src/lib/voice/lineRecorder.svelte')).LineRecorder();
  await recorder.list();
  async function record(take) {
    webKitMicrophone(take);
    await recorder.record('say.dusk');
    await recorder.stop();
    return kept.get('say.dusk');
  }
  return { recorder, record };
}

test.each([
  ['silence', 'record.silent'],
  ['a quiet room', 'record.silent'],
  ['only the tap on Stop', 'record.silent'],
  ['a tenth of a second', 'record.tooShort'],
  ['nothing', 'record.tooShort'],
  ['a broken file', 'record.unplayable']
])('a take of %s is refused with its cause, and the earlier one stays', async (take, cause) => {
  const { recorder, record } = await studioWith(TAKES['a sentence']);
  expect(await record(TAKES[take])).toBe(TAKES['a sentence']);
  expect(recorder.problem).toBe(cause);
});

test.each(['a sentence', 'one soft word after a long wait'])(
  'a stored silence is pointed out, until %s replaces it',
  async (take) => {
    const { recorder, record } = await studioWith(TAKES.silence);
    expect([...recorder.inaudible]).toEqual(['say.dusk']);
    expect((await record(TAKES[take])).byteLength).toBe(TAKES[take].byteLength);
    expect([recorder.problem, ...recorder.inaudible]).toEqual([null]);
  }
);
