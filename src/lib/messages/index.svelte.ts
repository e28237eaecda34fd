import { first, whole } from 'virtual:messages';
import home from 'virtual:messages/en/first';
import { format, type Values } from './format';
import { VERBATIM, type Catalogue, type Text } from './keys';
import type { Language } from './languages';

// The first screen's English is all that is bundled; every catalogue is one chunk, loaded later.
let catalogue: Catalogue = $state.raw(home);
let current: Language = $state('en');
let asked: Language = 'en';

export const language = (): Language => current;

export const messages = (): Catalogue => catalogue;

function speak(next: Language, words: Catalogue): void {
  catalogue = words;
  current = next;
  document.documentElement.lang = next;
}

export async function loadMessages(next: Language): Promise<void> {
  asked = next;
  const words = await whole[next]();
  if (asked === next) speak(next, words.default);
}

/** Only the first screen's words, which are all that it should wait for. */
export async function loadFirstMessages(next: Language): Promise<void> {
  const words = next !== asked && (await first[next]?.());
  if (words && catalogue === home) speak(next, words.default);
}

export function t(text: Text, values: Values = {}): string {
  if (typeof text !== 'string') return text.map((key) => t(key, values)).join(' ');
  return text[0] === VERBATIM ? text.slice(1) : format(catalogue[text] ?? '', values, current);
}
