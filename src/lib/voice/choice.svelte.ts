import type { Language } from '../messages/languages';
import { deviceVoices } from '../platform/sound/speech';
import { deviceStorage } from '../platform/webStorage';
import { NEIGHBOURS, type Neighbour } from './respell';

/** The choice that means the app's own clips. Any other choice is a device voice's URI. */
export const CLIPS = 'clips';

/** A voice on the device that could speak a language. */
export interface Speaker {
  readonly voice: SpeechSynthesisVoice;
  /** The voice's own language, if that is another. It is then given respelt text. */
  readonly neighbour?: Neighbour;
}

const chosen: Record<string, unknown> = $state({ ...Object(deviceStorage.get('voices')) });

/** Android claims voices for these languages and then speaks English, so only a listener may choose one. */
export const isChosenByEar = (language: Language): boolean => language in NEIGHBOURS;

export const speakersOf = (language: Language): Speaker[] => [
  ...deviceVoices(language).map((voice) => ({ voice })),
  ...(NEIGHBOURS[language] ?? []).flatMap((neighbour) =>
    deviceVoices(neighbour).map((voice) => ({ voice, neighbour }))
  )
];

/** The device voice that speaks a language. `undefined` means the app's clips. */
export function chosenSpeaker(language: Language): Speaker | undefined {
  if (chosen[language] === CLIPS) return undefined;
  const speakers = speakersOf(language);
  const picked = speakers.find(({ voice }) => voice.voiceURI === chosen[language]);
  return isChosenByEar(language) ? picked : (picked ?? speakers[0]);
}

/** Whether there are voices to compare, and nobody has chosen one that is still on the device. */
export const awaitsChoice = (language: Language): boolean =>
  chosen[language] !== CLIPS && !chosenSpeaker(language) && speakersOf(language).length > 0;

export function chooseVoice(language: Language, choice: string): void {
  chosen[language] = choice;
  deviceStorage.set('voices', { ...Object(deviceStorage.get('voices')), [language]: choice });
}
