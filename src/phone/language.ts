import { loadMessages } from '$lib/messages/index.svelte';
import { bestLanguage, isLanguage } from '$lib/messages/languages';
import { deviceStorage } from '$lib/platform/webStorage';

const STORED_AS = 'own-phone-language';

/** Loads the language that was chosen on this page, or else the phone's own. */
export function loadLanguage(chosen: unknown = deviceStorage.get(STORED_AS)): Promise<void> {
  if (!isLanguage(chosen)) return loadMessages(bestLanguage(navigator.languages));
  deviceStorage.set(STORED_AS, chosen);
  return loadMessages(chosen);
}
