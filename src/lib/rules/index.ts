import { azerbaijani } from './azerbaijani';
import { classic } from './classic';
import type { RulesId } from './game';
import type { RuleSet } from './ruleSet';

export const RULE_SETS: Readonly<Record<RulesId, RuleSet>> = { azerbaijani, classic };

export const isRulesId = (id: unknown): id is RulesId =>
  typeof id === 'string' && Object.hasOwn(RULE_SETS, id);

export const rulesOf = ({ rules }: { readonly rules: RulesId }): RuleSet => RULE_SETS[rules];
