import type { Language } from '../messages/languages';
import { deviceVoices } from '../platform/sound/speech';
import { deviceStorage } from '../platform/webStorage';

/** The choice that means the app's own clips. Any other choice is a device voice's URI. */
export const CLIPS = 'clips';

const chosen: Record<string, unknown> = $state({ ...Object(deviceStorage.get('voices')) });

/** The device voice that the owner chose for a language, or else the likeliest. `undefined` means the app's clips. */
export function chosenVoice(language: Language): SpeechSynthesisVoice | undefined {
  if (chosen[language] === CLIPS) return undefined;
  const voices = deviceVoices(language);
  return voices.find(({ voiceURI }) => voiceURI === chosen[language]) ?? voices[0];
}

export function chooseVoice(language: Language, choice: string): void {
  chosen[language] = choice;
  deviceStorage.set('voices', { ...Object(deviceStorage.get('voices')), [language]: choice });
}
