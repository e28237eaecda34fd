import { getContext, setContext } from 'svelte';
import type { World } from '$lib/engine/art/world';
import type { RuleSet } from '$lib/engine/ruleSet';
import { TOWN } from './town';

type Rules = Pick<RuleSet, 'world'> | null;

const KEY = Symbol();

export const worldOf = (rules: Rules): World => rules?.world ?? TOWN;

/** Sets all that a component draws in a game's world. */
export function provideWorld(rules: () => Rules): () => World {
  return setContext(KEY, () => worldOf(rules()));
}

/** A page that is about no one game is set in the town. */
export const getWorld = (): (() => World) => getContext(KEY) ?? (() => TOWN);
