import type { Role } from '../engine/cards';
import { cardsOf, type Deck } from '../engine/deck';
import type { Options } from '../engine/options';
import { roleIn, type RuleSet } from '../engine/ruleSet';

/** Who wakes on the first nights with everyone alive. It knows no game, so it can tell no secret. */
export function openingCalendar(
  rules: RuleSet,
  options: Options,
  deck: Deck,
  nights: number
): { role: Role; wakes: boolean[] }[] {
  const game = rules.begin({ rules: rules.id, options, roles: cardsOf(deck) });
  const calls = Array.from({ length: nights }, (_, index) => rules.calledOn(game, index + 1));
  // The fullest night has them all in their waking order.
  const order = new Set([...calls].sort((a, b) => b.length - a.length).flat());
  return [...order]
    .flatMap((id) => roleIn(rules, id) ?? [])
    .map((role) => ({ role, wakes: calls.map((called) => called.includes(role.id)) }));
}
