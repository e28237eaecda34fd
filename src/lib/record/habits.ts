import * as v from 'valibot';

/** Habits are how a table likes its games run. They follow the device's settings, and change no move and no ruling. */
export const HABITS = [
  'openingDay',
  'namesPartners',
  'speeches',
  'lastWords',
  'nightWords',
  'warnings'
] as const;
export type Habits = Readonly<Record<(typeof HABITS)[number], boolean>>;

const off = v.fallback(v.boolean(), false);
export const habitsSchema = v.object({
  openingDay: off,
  namesPartners: off,
  speeches: off,
  lastWords: off,
  nightWords: off,
  warnings: off
});

/** Picks the habits out of the settings. */
export const habitsIn = (settings: object): Habits => v.parse(habitsSchema, settings);
