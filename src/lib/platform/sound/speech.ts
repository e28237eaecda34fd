import { createSubscriber } from 'svelte/reactivity';
import { within } from '../time';

/** Apple's novelty and screen-reader voices. */
const ODD = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;

const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.toLowerCase().replace('_', '-');

/**
 * The voices of a language that the browser calls local, likeliest first. Any other would send names to a
 * server. Android calls all of them local, even those that it lacks, so only a listener can tell which work.
 */
export function deviceVoices(language: string): SpeechSynthesisVoice[] {
  watchVoices();
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) =>
      voice.localService && tagOf(voice).split('-')[0] === language && !ODD.test(voice.voiceURI)
  );
  // Apple marks every voice as the default, so the owner's region decides among them.
  const rank = (voice: SpeechSynthesisVoice): number =>
    2 * Number(voice.default === true) + Number(tagOf(voice) === navigator.language.toLowerCase());
  return [...new Map(voices.map((voice) => [voice.voiceURI, voice])).values()].sort(
    (a, b) => rank(b) - rank(a)
  );
}

/** Voices load late. Whatever calls this is worked out again when they change. Safari 15 has no such event. */
const watchVoices = createSubscriber((update) => {
  globalThis.speechSynthesis?.addEventListener?.('voiceschanged', update);
  return () => globalThis.speechSynthesis?.removeEventListener?.('voiceschanged', update);
});

/** Speaks to the end. It rejects if speech fails, or never says that it has ended. */
export async function speak(
  text: string,
  voice: SpeechSynthesisVoice,
  volume: number,
  signal: AbortSignal
): Promise<void> {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    voice,
    lang: voice.lang,
    volume,
    rate: 0.95
  });
  const listening = new AbortController();
  const ended = new Promise((resolve, reject) => {
    utterance.onend = resolve;
    utterance.onerror = reject;
    signal.addEventListener('abort', resolve, { signal: listening.signal });
  });
  try {
    speechSynthesis.speak(utterance);
    await within(4000 + text.length * 120, ended);
    if (signal.aborted) speechSynthesis.cancel();
  } catch (error) {
    speechSynthesis.cancel();
    throw error;
  } finally {
    listening.abort();
  }
}
