import type { Key } from '$lib/messages/keys';
import { chime, isPlaying, playSound } from '$lib/platform/sound/audio';
import { unlockAudio } from '$lib/platform/sound/audioContext';
import { holdSession } from '$lib/platform/sound/audioSession';
import { isInstalled, isIos } from '$lib/platform/browser';
import { randomId } from '$lib/platform/chance';
import { share } from '$lib/platform/files';
import { startRecording } from '$lib/platform/sound/microphone';
import { wait } from '$lib/platform/time';
import { requestWakeLock } from '$lib/platform/wakeLock';
import { settings } from '$lib/storage/settings.svelte';
import { KEY_VALUE } from '$lib/storage/schema';
import { store } from '$lib/storage/store';
import { voice } from '$lib/voice/voice.svelte';

/** `ask` is for what only a person can tell, such as whether a sound came out. */
export type Finding =
  { readonly is: 'works' } | { readonly is: 'ask' | 'doubt' | 'fails'; readonly says: Key };

export interface Check {
  readonly name: Key;
  /** The text shown while the check runs. */
  readonly during?: Key;
  /** What to do if the check throws, or the owner answers no. */
  readonly advice: Key;
  /** Called inside a tap. */
  run(signal: AbortSignal): Promise<Finding>;
}

const RECORD_FOR = 3000;
const PROBE = 'deviceCheck';

async function aloud<T>(play: () => Promise<T>): Promise<T> {
  const letGo = holdSession('playback');
  return play().finally(letGo);
}

async function sound(): Promise<Finding> {
  unlockAudio();
  const playing = await aloud(() => (chime(settings.volume), isPlaying()));
  return playing
    ? { is: 'ask', says: 'check.sound.ask' }
    : { is: 'fails', says: 'check.sound.stuck' };
}

async function speech(signal: AbortSignal): Promise<Finding> {
  unlockAudio();
  voice.retryDeviceVoice();
  return (await voice.say([{ say: 'say.soundCheck' }], signal))
    ? { is: 'ask', says: 'check.voice.ask' }
    : { is: 'fails', says: 'check.voice.advice' };
}

async function microphone(signal: AbortSignal): Promise<Finding> {
  if (!isSecureContext) return { is: 'fails', says: 'offline.insecure' };
  unlockAudio();
  const stop = await startRecording();
  await wait(RECORD_FOR, signal);
  const bytes = await stop();
  if (!signal.aborted) await aloud(() => playSound(bytes, settings.volume, signal));
  return { is: 'ask', says: 'check.microphone.ask' };
}

async function wakeLock(): Promise<Finding> {
  const lock = await requestWakeLock();
  if (!lock) return { is: 'fails', says: 'check.awake.advice' };
  await lock.release();
  return { is: 'works' };
}

async function storage(): Promise<Finding> {
  const written = randomId();
  await store.write([KEY_VALUE], (all) => all.objectStore(KEY_VALUE).put(written, PROBE));
  const read = await store.read([KEY_VALUE], (all) => all.objectStore(KEY_VALUE).get(PROBE));
  await store.write([KEY_VALUE], (all) => all.objectStore(KEY_VALUE).delete(PROBE));
  if (read !== written) return { is: 'fails', says: 'check.storage.advice' };
  if (isIos() && !isInstalled()) return { is: 'doubt', says: 'install.apple' };
  const lasting = await navigator.storage?.persist?.().catch(() => false);
  return lasting ? { is: 'works' } : { is: 'doubt', says: 'check.storage.evictable' };
}

/** Shares a JSON file, because that is what a backup is. */
async function sharing(): Promise<Finding> {
  return (await share(new File(['{}\n'], 'mafia-check.json', { type: 'application/json' })))
    ? { is: 'ask', says: 'check.sharing.ask' }
    : { is: 'fails', says: 'share.failed' };
}

export const CHECKS = {
  sound: { name: 'check.sound', advice: 'check.sound.advice', run: sound },
  voice: { name: 'settings.voice', advice: 'check.voice.advice', run: speech },
  microphone: {
    name: 'check.microphone',
    during: 'check.microphone.speak',
    advice: 'check.microphone.advice',
    run: microphone
  },
  awake: { name: 'check.awake', advice: 'check.awake.advice', run: wakeLock },
  storage: { name: 'check.storage', advice: 'check.storage.advice', run: storage },
  sharing: { name: 'check.sharing', advice: 'check.sharing.advice', run: sharing }
} as const satisfies Record<string, Check>;

export const runCheck = (check: Check, signal: AbortSignal): Promise<Finding> =>
  check.run(signal).catch(() => ({ is: 'fails', says: check.advice }));
