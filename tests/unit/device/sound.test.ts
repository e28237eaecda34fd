import { expect, test, vi } from 'vitest';
import {
  ANDROID,
  browser,
  IPAD,
  olderSilentMode,
  voices,
  webKitAudio,
  webKitMicrophone,
  withFreshBrowser
} from './standIns';

withFreshBrowser();

async function tablet(navigator = IPAD) {
  const page = browser(navigator);
  const audio = webKitAudio(page);
  const { voice } = await import('../../../src/lib/voice/voice.svelte');
  const { unlockAudio } = await import('../../../src/lib/platform/sound/audioContext');
  const { chime, playSound } = await import('../../../src/lib/platform/sound/audio');
  return {
    page,
    audio,
    chime,
    unlock: () => page.tap(unlockAudio),
    say: () => voice.say([{ say: 'say.dusk' }]),
    play: (signal = new AbortController().signal) => playSound(new ArrayBuffer(1), 1, signal)
  };
}

test("a tap and a timer's chime leave the host's music playing, and only speech takes the session", async () => {
  const { audio, chime, unlock, say } = await tablet();
  unlock();
  chime(1);
  expect(new Set(audio.heard.splice(0))).toEqual(new Set(['auto']));
  await say();
  chime(1);
  expect(audio.heard).toEqual(Array(4).fill('playback'));
  unlock();
  expect(navigator.audioSession.type).toBe('auto');
});

test('an iPad with no audio session is heard in silent mode, from its first word until it is locked', async () => {
  const { page, audio, chime, unlock, say } = await tablet();
  olderSilentMode(page, audio);
  unlock();
  expect(audio.element.playing).toBe(false);
  await say();
  chime(1);
  expect(audio.heard).toEqual(Array(4).fill('playback'));
  page.setHidden(true);
  expect(audio.element.playing).toBe(false);
});

test('record, listen and record again works where `playback` bars the microphone', async () => {
  const { audio, unlock, say } = await tablet();
  webKitMicrophone();
  const { startRecording } = await import('../../../src/lib/platform/sound/microphone');
  for (let take = 0; take < 2; take++) {
    const stop = await startRecording();
    expect(navigator.audioSession.type).toBe('play-and-record');
    expect((await stop()).byteLength).toBe(4);
    unlock();
    await say();
  }
  expect(audio.heard).toEqual(['playback', 'playback']);
});

test('a refused microphone gives the session back', async () => {
  await tablet({ ...IPAD, mediaDevices: { getUserMedia: () => Promise.reject(new Error('No')) } });
  const { startRecording } = await import('../../../src/lib/platform/sound/microphone');
  await expect(startRecording()).rejects.toThrow('No');
  expect(navigator.audioSession.type).toBe('auto');
});

test('a context that froze behind the lock screen is replaced by any tap, and only once', async () => {
  const { page, audio, unlock, play } = await tablet();
  unlock();
  page.setHidden(true);
  audio.freeze();
  page.setHidden(false);
  page.tap();
  page.tap();
  expect(audio.contexts.map(({ state }) => state)).toEqual(['closed', 'running']);
  await play();
  expect(audio.heard).toHaveLength(1);
});

test('a context that froze unseen is replaced by the tap after the time-out', async () => {
  const { page, audio, unlock, play } = await tablet();
  vi.useFakeTimers();
  unlock();
  audio.freeze();
  await Promise.all([expect(play()).rejects.toThrow(), vi.runAllTimersAsync()]);
  page.tap();
  await play();
  expect(audio.heard).toHaveLength(1);
});

test('a sound that is stopped on a frozen context does not hold up the next', async () => {
  const { audio, unlock, play } = await tablet();
  vi.useFakeTimers();
  unlock();
  audio.freeze();
  const paused = new AbortController();
  const playing = play(paused.signal);
  await vi.advanceTimersByTimeAsync(100);
  paused.abort();
  await Promise.all([expect(playing).resolves.toBeUndefined(), vi.runAllTimersAsync()]);
});

test("of Apple's voices, all marked as the default, the owner's region speaks and no novelty is offered", async () => {
  const { say } = await tablet();
  const spoken = voices(
    [
      ['com.apple.speech.synthesis.voice.Bubbles', 'en-GB'],
      ['com.apple.eloquence.en-GB.Grandpa', 'en-GB'],
      ['com.apple.voice.compact.en-AU.Karen', 'en-AU'],
      ['com.apple.voice.compact.en-GB.Daniel', 'en-GB']
    ].map(([voiceURI, lang]) => ({ voiceURI, lang, default: true }))
  );
  const { deviceVoices } = await import('../../../src/lib/platform/sound/speech');
  await say();
  expect(spoken).toEqual(['com.apple.voice.compact.en-GB.Daniel']);
  expect(deviceVoices('en').map(({ lang }) => lang)).toEqual(['en-GB', 'en-AU']);
});

test("among Android's locales, which it may lack, the owner chooses another or the clips", async () => {
  const { audio, unlock, say } = await tablet(ANDROID);
  const spoken = voices(['en_IN', 'en_US'].map((lang) => ({ voiceURI: lang, lang })));
  const { chooseVoice, CLIPS } = await import('../../../src/lib/voice/choice.svelte');
  unlock();
  for (const choice of ['en_US', CLIPS, 'since removed']) {
    chooseVoice('en', choice);
    await say();
  }
  expect(spoken).toEqual(['en_US', 'en_IN']);
  expect(audio.heard).toHaveLength(1);
});
