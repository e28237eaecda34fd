import type { Setup } from '../../engine/game';
import { withOwnRoles } from '../../engine/capabilities/ownRoles';
import type { RuleSet } from '../../engine/ruleSet';
import * as GAMES from './games';

export const RULE_SETS: readonly RuleSet[] = Object.values(GAMES).map(({ rules }) => rules);

export const findRules = (id: unknown): RuleSet | undefined =>
  RULE_SETS.find((rules) => rules.id === id);

/** The rule set of a game, a set-up or a record that has been read, with the table's own roles. */
export function rulesOf({ rules: id, customRoles }: Pick<Setup, 'rules' | 'customRoles'>): RuleSet {
  const rules = findRules(id);
  if (!rules) throw new Error(`There is no rule set ${id}`);
  return withOwnRoles(rules, customRoles);
}
