import { loadMessages } from '../messages/index.svelte';
import { bestLanguage, isLanguage, type Language } from '../messages/languages';
import { deviceStorage } from '../platform/webStorage';

export const CHOICES = {
  pace: ['relaxed', 'usual', 'brisk'],
  nightSound: ['rain', 'crickets', 'fire', 'drone', 'music']
} as const;
type Choice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];

const DEFAULTS = {
  /** `null` follows the device. */
  language: null as Language | null,
  discussionSeconds: 300,
  defenceSeconds: 60,
  speechSeconds: 60,
  turnSeconds: 20,
  pace: 'usual' as Choice<'pace'>,
  volume: 1,
  /** Whether anything plays at night, and then what. */
  ambience: true,
  nightSound: 'rain' as Choice<'nightSound'>,
  stings: true,
  hostVoice: false,
  readNews: true,
  openingDay: false,
  namesPartners: false,
  speeches: false,
  lastWords: false,
  nightWords: false,
  warnings: false,

  inspect: false
};
/** Settings also hold each game's own switches, by id. */
export type Settings = typeof DEFAULTS & Readonly<Record<string, unknown>>;

export const RANGES = {
  discussionSeconds: { min: 30, max: 1800, step: 30 },
  defenceSeconds: { min: 15, max: 300, step: 15 },
  speechSeconds: { min: 15, max: 300, step: 15 },
  turnSeconds: { min: 10, max: 60, step: 5 },
  volume: { min: 0.1, max: 1, step: 0.1 }
} as const;

const MOST_SETTINGS = 100;

function fits([key, value]: [string, unknown]): boolean {
  if (key === 'language') return value === null || isLanguage(value);
  if (Object.hasOwn(CHOICES, key))
    return CHOICES[key as keyof typeof CHOICES].some((each) => each === value);
  if (!Object.hasOwn(RANGES, key)) return /^[a-z]\w{0,39}$/.test(key) && typeof value === 'boolean';
  const { min, max } = RANGES[key as keyof typeof RANGES];
  return typeof value === 'number' && value >= min && value <= max;
}

/** The good settings among stored or imported ones. */
export const readSettings = (value: unknown): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(value ?? {})
      .filter(fits)
      .slice(0, MOST_SETTINGS)
  );

const stored = (): Partial<Settings> => readSettings(deviceStorage.get('settings'));

const current: Settings = $state({ ...DEFAULTS, ...stored() });
export const settings: Readonly<Settings> = current;

export const chosenLanguage = (): Language =>
  settings.language ?? bestLanguage(navigator.languages);

/** Applies settings that another window has changed, except the inspector, which would open over this window's game. */
export function followSettings(): void {
  const language = chosenLanguage();
  Object.assign(current, { ...stored(), inspect: current.inspect });
  if (chosenLanguage() !== language) void loadMessages(chosenLanguage());
}

/** Writes only these, so that another window's choices stay. */
export function changeSettings(changes: Partial<Settings>): void {
  deviceStorage.set('settings', { ...stored(), ...changes });
  Object.assign(current, changes);
  if ('language' in changes) void loadMessages(chosenLanguage());
}
