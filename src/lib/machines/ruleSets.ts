import type { RuleSet } from '../engine/ruleSet';
import * as GAMES from './games';

export const RULE_SETS: readonly RuleSet[] = Object.values(GAMES).map(({ rules }) => rules);

export const findRules = (id: unknown): RuleSet | undefined =>
  RULE_SETS.find((rules) => rules.id === id);

/** The rule set of a game, a set-up or a record that has been read. */
export function rulesOf({ rules: id }: { readonly rules: string }): RuleSet {
  const rules = findRules(id);
  if (!rules) throw new Error(`There is no rule set ${id}`);
  return rules;
}
