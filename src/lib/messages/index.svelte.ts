import home from './en/home.json';
import { format, type Values } from './format';
import type { Catalogue, Key } from './keys';
import type { Language } from './languages';

// The first screen's English is all that is bundled; every catalogue is one chunk, loaded later.
let catalogue: Catalogue = $state.raw(home);
let current: Language = $state('en');
let wanted: Language = 'en';

export const language = (): Language => current;

export async function loadMessages(next: Language): Promise<void> {
  wanted = next;
  const areas: { default: Record<string, Catalogue> } = await import(`./${next}/index.ts`);
  if (wanted !== next) return;
  catalogue = Object.assign({}, ...Object.values(areas.default));
  current = next;
  document.documentElement.lang = next;
}

export const t = (key: Key, values: Values = {}): string =>
  format(catalogue[key] ?? '', values, current);

/** All that may be said aloud in the current language. */
export const script = (): Record<string, string> =>
  Object.fromEntries(
    Object.entries(catalogue).flatMap(([key, text]) =>
      /^(say|role)\./.test(key) ? [[key, String(text)]] : []
    )
  );
