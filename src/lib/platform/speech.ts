import { within } from './time';

/** A voice of this language that runs on the device. Any other would send players' names to a server. */
export function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === language
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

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
