import { expect, test, vi } from 'vitest';
import { loudnessOf, RATE } from '../../../src/lib/platform/sound/synth';
import { synthesise } from '../../../src/lib/platform/sound/synthesise';
import { NIGHTS } from '../../../src/lib/platform/sound/synthNights';
import { STINGS } from '../../../src/lib/platform/sound/synthStings';
import { readSettings } from '../../../src/lib/storage/settings.svelte';
import { turnLog } from '../../../src/lib/storage/turnLog';

const peakOf = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);

test.each(Object.keys(NIGHTS))(
  '%s does not clip, and has no lull in which a rustle would stand out',
  (name) => {
    const samples = NIGHTS[name]();
    const tenths = Array.from({ length: (samples.length / RATE) * 10 }, (_, tenth) =>
      loudnessOf(samples.subarray((tenth * RATE) / 10, ((tenth + 1) * RATE) / 10))
    );
    expect(peakOf(samples)).toBeLessThan(1);
    expect(Math.min(...tenths)).toBeGreaterThan(0.02);
  }
);

test.each(Object.keys(STINGS))(
  'the sting for %s is short, and starts and ends without a click',
  (name) => {
    const samples = STINGS[name]();
    expect(samples.length / RATE).toBeLessThan(2.5);
    expect(loudnessOf(samples)).toBeCloseTo(0.05);
    expect(peakOf([samples[0], samples.at(-1)])).toBeLessThan(0.001);
  }
);

test('a stored pace or night sound is one of the choices, and `ambience` is still a switch', () => {
  const good = { pace: 'brisk', nightSound: 'fire', ambience: false };
  expect(readSettings(good)).toEqual(good);
  expect(readSettings({ pace: true, nightSound: 'constructor', ambience: 'fire' })).toEqual({});
});

test('the log of turns is kept by game, and a damaged one is an empty one', () => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value)
  });
  const turns = [{ caller: 'doctor', round: 1, seconds: null }];
  turnLog.keep('one', turns);
  turnLog.keep('other', []);
  expect([turnLog.recall('one'), turnLog.recall('new')]).toEqual([turns, []]);
  stored.set('mafia-moderator.turns', '[{"game":"one","turns":[{"seconds":"long"}]}]');
  expect(turnLog.recall('one')).toEqual([]);
  vi.unstubAllGlobals();
});

test('where no worker can start, a sound is made all the same', async () => {
  expect(globalThis.Worker).toBeUndefined();
  expect(await synthesise('death')).toEqual(STINGS.death());
});
