import { afterEach, expect, test, vi } from 'vitest';
import { loudnessOf } from '../../../src/lib/platform/sound/synth';
import {
  browser,
  decodesSamples,
  samplesOf,
  take,
  TAKES,
  webKitMicrophone,
  withFreshBrowser
} from './standIns';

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
  ['taps on the screen, far apart', 'record.silent'],
  ['half a minute of talk', 'record.tooLong'],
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
    await record(TAKES[take]);
    await recorder.list();
    expect([recorder.problem, ...recorder.inaudible]).toEqual([null]);
  }
);

const RATE = 22_050;
const MARGINS = 0.3;

test.each([
  ['a loud voice', 1.5, take([2, 0], [1.5, 0.9], [3, 0])],
  ['a soft voice', 1.5, take([2, 0.002], [1.5, 0.03], [3, 0.002])],
  ['a voice in a noisy room', 1.5, take([2, 0.03], [1.5, 0.5], [3, 0.03])],
  ['a voice with no silence round it', 1.5, take([1.5, 0.3])],
  ['a voice between two taps', 1, take([0.04, 1], [1, 0], [1, 0.05], [0.6, 0], [0.04, 1])],
  ['two sentences', 3, take([1, 0], [1, 0.3], [1, 0], [1, 0.3], [1, 0])],
  ['a word whose last consonant comes late', 1.2, take([1, 0.3], [0.16, 0], [0.04, 0.3], [2, 0])]
])('%s is kept as %f seconds of words, as loud as the clips', async (_, seconds, spoken) => {
  const { record } = await studioWith(TAKES.silence);
  const samples = samplesOf(await record(spoken));
  expect(samples.length / RATE).toBeCloseTo(seconds + MARGINS, 1);
  expect(loudnessOf(samples.subarray(0.2 * RATE, RATE))).toBeCloseTo(0.09, 2);
});
