import home from './en/home.json';
import { format, type Values } from './format';
import type { Catalogue, Key } from './keys';
import type { Language } from './languages';

// The first screen's English is all that is bundled; every catalogue is one chunk, loaded later.
let catalogue: Catalogue = $state.raw(home);
let current: Language = $state('en');
let wanted: Language = 'en';

export const language = (): Language => current;

function speak(next: Language, words: Catalogue): void {
  catalogue = words;
  current = next;
  document.documentElement.lang = next;
}

export async function loadMessages(next: Language): Promise<void> {
  wanted = next;
  const areas: { default: Record<string, Catalogue> } = await import(`./${next}/index.ts`);
  if (wanted === next) speak(next, Object.assign({}, ...Object.values(areas.default)));
}

/** Only the first screen's words, which are all that it should wait for. */
export async function loadFirstMessages(next: Language): Promise<void> {
  if (next === wanted) return;
  const words: { default: Catalogue } = await import(`./${next}/home.json`);
  if (catalogue === home) speak(next, words.default);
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
