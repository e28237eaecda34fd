// After a lock, iOS can leave a context `running` with a frozen clock (WebKit bug 263627).
// Only a new one, made inside a tap, is sure to play.
import { settleSession } from './audioSession';
import { isChromium } from '../browser';

let context: AudioContext | undefined;

function close(): void {
  context?.close().catch(() => {});
  context = undefined;
}

function replace(): void {
  close();
  unlockAudio();
}

const replaceAtNextTap = (): void =>
  addEventListener('click', replace, { capture: true, once: true });

function onVisibilityChange(): void {
  if (document.hidden) replaceAtNextTap();
}

export function audioContext(): AudioContext {
  document.addEventListener('visibilitychange', onVisibilityChange);
  return (context ??= new AudioContext());
}

/** Drops a context that has stopped playing, so that the chime which says so has a chance on a new one. */
export function abandonContext(stuck: AudioContext): void {
  if (stuck !== context) return;
  close();
  replaceAtNextTap();
}

/** Call inside a tap, before any await: iOS lets sound start only there, and again after each lock. */
export function unlockAudio(): void {
  try {
    settleSession();
    // Making a context delays the tap. Chromium can make it later, once the page has had any tap.
    const mayWait = !context && isChromium() && navigator.userActivation?.hasBeenActive;
    if (!mayWait)
      audioContext()
        .resume()
        .catch(() => {});
    // Speech must be unlocked separately, and asking for its voices starts loading them.
    const voice = globalThis.speechSynthesis?.getVoices().find(({ localService }) => localService);
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { voice }));
  } catch {
    // A device without sound still plays by captions.
  }
}
