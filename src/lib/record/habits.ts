import * as v from 'valibot';

/** How a table likes its days run. They follow the device's settings, and change no move and no ruling. */
export const HABITS = ['speeches', 'lastWords', 'nightWords', 'warnings'] as const;
export type Habits = Readonly<Record<(typeof HABITS)[number], boolean>>;

const off = v.fallback(v.boolean(), false);
export const habitsSchema = v.object({
  speeches: off,
  lastWords: off,
  nightWords: off,
  warnings: off
});

/** Those among the settings. */
export const habitsIn = (settings: object): Habits => v.parse(habitsSchema, settings);
