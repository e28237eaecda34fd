// What a backup's `settings` hold beside the favourites and the own roles.
import { isLanguage } from '../messages/languages';
import { deviceStorage } from '../platform/webStorage';
import { isObject } from '../record/moves';
import { changeSettings, readSettings, settings } from '../storage/settings.svelte';
import { chooseVoice } from '../voice/choice.svelte';

/** Choices that have a key of their own in web storage. Each page checks its own as it reads it. */
const CHOICES_OF_PAGES = ['dates', 'paper'];

export const exportSettings = (): object => ({
  ...settings,
  ...Object.fromEntries(
    [...CHOICES_OF_PAGES, 'voices', 'draft'].map((key) => [
      key,
      deviceStorage.get(key) ?? undefined
    ])
  )
});

export function importSettings(value: unknown): void {
  // The inspector is a third party's page: only the person at this device may switch it on.
  changeSettings({ ...readSettings(value), inspect: settings.inspect });
  if (!isObject(value)) return;
  for (const key of CHOICES_OF_PAGES) if (value[key]) deviceStorage.set(key, value[key]);
  for (const [language, voice] of Object.entries(isObject(value.voices) ? value.voices : {}))
    if (isLanguage(language) && typeof voice === 'string') chooseVoice(language, voice);
}
