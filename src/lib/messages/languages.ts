/** Each language under its own name for itself. */
export const LANGUAGES = {
  en: 'English',
  az: 'Azərbaycanca',
  mk: 'Македонски',
  ru: 'Русский'
} as const;
export type Language = keyof typeof LANGUAGES;

export const isLanguage = (code: unknown): code is Language =>
  typeof code === 'string' && Object.hasOwn(LANGUAGES, code);

/** The first of a device's languages that we have. */
export const bestLanguage = (tags: readonly string[]): Language =>
  tags.map((tag) => tag.split('-')[0]?.toLowerCase()).find(isLanguage) ?? 'en';
