// The sentences of an import's report. One that has nothing to tell is left out.
import { t } from '../messages/index.svelte';
import type { Key } from '../messages/keys';

const MOST_NAMED = 10;

export function naming(key: Key, all: readonly string[]): string[] {
  const names = [...all.slice(0, MOST_NAMED), ...(all.length > MOST_NAMED ? ['…'] : [])];
  return all.length > 0 ? [t(key, { names: names.join(', ') })] : [];
}

export const counting = (key: Key, counts: Record<string, number>): string[] =>
  Object.values(counts).some((count) => count > 0) ? [t(key, counts)] : [];
