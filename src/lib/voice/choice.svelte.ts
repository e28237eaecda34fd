import type { Language } from '../messages/languages';
import { deviceVoices } from '../platform/sound/speech';
import { deviceStorage } from '../platform/webStorage';

/** Stands for our clips, where a choice is otherwise a voice's URI. */
export const CLIPS = 'clips';

const chosen: Record<string, unknown> = $state({ ...Object(deviceStorage.get('voices')) });

/** The device's voice for a language: the owner's choice while it is there, else the likeliest. None means our clips. */
export function chosenVoice(language: Language): SpeechSynthesisVoice | undefined {
  if (chosen[language] === CLIPS) return undefined;
  const voices = deviceVoices(language);
  return voices.find(({ voiceURI }) => voiceURI === chosen[language]) ?? voices[0];
}

export function chooseVoice(language: Language, choice: string): void {
  chosen[language] = choice;
  // Another window may have chosen for another language since this one read them.
  deviceStorage.set('voices', { ...Object(deviceStorage.get('voices')), [language]: choice });
}
