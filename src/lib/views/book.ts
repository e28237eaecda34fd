import { rulesOf } from '../rules';
import { cardsOf, type Deck } from '../rules/deck';
import { newGame, type Options, type Role, type RulesId } from '../rules/game';

/** Who wakes on the first nights with everyone alive. It knows no game, so it can tell no secret. */
export function openingCalendar(
  rules: RulesId,
  options: Options,
  deck: Deck,
  nights: number
): { role: Role; wakes: boolean[] }[] {
  const game = newGame({ rules, options, roles: cardsOf(deck) });
  const calls = Array.from({ length: nights }, (_, index) =>
    rulesOf(game).calledOn(game, index + 1)
  );
  // The fullest night has them all in their waking order.
  const order = new Set(calls.toSorted((a, b) => b.length - a.length).flat());
  return [...order].map((role) => ({
    role,
    wakes: calls.map((called) => called.includes(role))
  }));
}
