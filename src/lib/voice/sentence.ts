import type { Role } from '../engine/cards';
import type { Sentence } from '../engine/line';
import { messages, t } from '../messages/index.svelte';
import type { Catalogue, Key } from '../messages/keys';
import { GAP, wordingKey } from '../messages/wordings';

export const wordingOf = (
  { say, wording = say, variant = 0, seats = [], roles = [] }: Sentence,
  catalogue: Catalogue = messages()
): Key => wordingKey(catalogue, wording, variant, seats.length + roles.length);

/** With its article, in a language that has them. A table's own role is a name, and takes none. */
export function roleInSentence({ name, one, number }: Role): string {
  if (number) return t(name);
  return one ? t(one) : t('sentence.role', { role: t(name) });
}

export type Worded = readonly [before: string, who: string, after: string];

/** Splits a sentence into the words before `who`, `who` itself, and the words after. */
export function worded(sentence: Sentence, who: string): Worded {
  const [before = '', after = ''] = t(wordingOf(sentence)).split(GAP);
  const [role] = sentence.roles ?? [];
  // Only an article is given a capital: a name stays as it was typed.
  const opens = !before && role && !role.number;
  return [before, opens ? who.charAt(0).toUpperCase() + who.slice(1) : who, after];
}
