// The drawing keeps the code's English names. The controls round it are in the reader's language.
import { endingIn, type RuleSet } from '$lib/engine/ruleSet';
import { t } from '$lib/messages/index.svelte';
import type { Key } from '$lib/messages/keys';

/** Names a phase, an event or an event's field. One that a new game brings goes by its id until it is given words. */
export const controlName = (id: string): string => t(`chart.word.${id}` as Key) || id;

export function choiceName(rules: RuleSet, id: string | number | null): string {
  if (typeof id !== 'string') return String(id ?? '–');
  const ending = endingIn(rules, id);
  return ending ? t(ending.says) : controlName(id);
}
