// WebKit's audio session. `playback` is heard in silent mode, but stops other apps' music and bars the microphone.
import { isIos } from '../browser';
import silence from './silence.mp3?inline';

type Use = 'playback' | 'play-and-record';

const holds: Record<Use, number> = { playback: 0, 'play-and-record': 0 };

let silentLoop: HTMLAudioElement | undefined;

/** Before iPadOS 16.4 a page can't ask for `playback`, but gets it for as long as an `<audio>` plays. */
function loopSilence(wanted: boolean): void {
  if (!silentLoop) {
    silentLoop = Object.assign(new Audio(silence), { loop: true, disableRemotePlayback: true });
    // The loop must stop when the page is hidden, or it would play on behind the lock screen.
    document.addEventListener('visibilitychange', settleSession);
  }
  if (wanted && !document.hidden) silentLoop.play().catch(() => {});
  // `load` stops the loop. Called inside a tap, it also lets the loop start later without one.
  else silentLoop.load();
}

/** Gives the session back to other apps, unless ours is speaking or recording. */
export function settleSession(): void {
  const type = (['play-and-record', 'playback'] as const).find((use) => holds[use] > 0) ?? 'auto';
  if ('audioSession' in navigator) Object.assign(navigator.audioSession as object, { type });
  else if (isIos()) loopSilence(type === 'playback');
}

/**
 * Returns the function that releases the hold. `playback` stays on until the session is next
 * settled, so that a chime between two lines is heard in silent mode too.
 */
export function holdSession(use: Use): () => void {
  holds[use]++;
  settleSession();
  return () => {
    holds[use]--;
    if (use === 'play-and-record') settleSession();
  };
}
