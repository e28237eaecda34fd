import type { Role } from '../engine/cards';
import { cardsOf, type Deck } from '../engine/deck';
import { dealFault, tableFault } from '../engine/legal';
import type { Options } from '../engine/options';
import { roleIn, type RuleSet } from '../engine/ruleSet';

/** A table's deck or, while it could not be dealt, the usual one for the nearest size that could. */
export function dealableDeck(rules: RuleSet, deck: Deck, players: number): Deck {
  if (!tableFault(rules, players) && !dealFault(rules, deck, players)) return deck;
  return rules.deckFor(Math.min(Math.max(players, rules.minPlayers), rules.maxPlayers));
}

/**
 * Who wakes on the first nights if everyone lives. It is given no live game, so it can't leak a secret. On a night
 * whose order differs from that of the rows, each role gets its number in the order instead of `true`.
 */
export function openingCalendar(
  rules: RuleSet,
  options: Options,
  deck: Deck,
  nights: number
): { role: Role; wakes: (boolean | number)[] }[] {
  const game = rules.begin({ rules: rules.id, options, roles: cardsOf(deck) });
  const calls = Array.from({ length: nights }, (_, index) => rules.calledOn(game, index + 1));
  // No single night may have all the roles, so each new role is listed after the one that woke before it.
  const order: string[] = [];
  for (const called of [...calls].sort((a, b) => b.length - a.length))
    for (const [index, id] of called.entries())
      if (!order.includes(id)) order.splice(order.indexOf(called[index - 1] ?? '') + 1, 0, id);
  const follows = calls.map(
    (called) => order.filter((id) => called.includes(id)).join() === called.join()
  );
  return order
    .flatMap((id) => roleIn(rules, id) ?? [])
    .map((role) => ({
      role,
      wakes: calls.map(
        (called, night) =>
          called.includes(role.id) && (follows[night] || called.indexOf(role.id) + 1)
      )
    }));
}
