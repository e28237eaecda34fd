import { whole } from 'virtual:messages';
import home from 'virtual:messages/en/first';
import { format, type Values } from './format';
import { VERBATIM, type Catalogue, type Text } from './keys';
import type { Language } from './languages';

// The first screen's words come inside its HTML. The whole catalogue is loaded later, as one chunk.
const { welcome } = globalThis.window ?? {};
let catalogue: Catalogue = $state.raw(welcome?.words ?? home);
let current: Language = $state(welcome?.language ?? 'en');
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

export function t(text: Text, values: Values = {}): string {
  if (typeof text !== 'string') return text.map((key) => t(key, values)).join(' ');
  return text[0] === VERBATIM ? text.slice(1) : format(catalogue[text] ?? '', values, current);
}
