import { drawOne, shuffled, type Draw } from '../engine/chance';
import { cardsOf, filledUp, type Deck } from '../engine/deck';
import type { Setup } from '../engine/game';
import { dealFault } from '../engine/legal';
import { valuesOf } from '../engine/options';
import type { RuleSet } from '../engine/ruleSet';
import { rulesOf } from '../machines/ruleSets';

function randomDeck(rules: RuleSet, players: number, draw: Draw): Deck {
  const counts = rules.adjustableRoles.map((role) => [role, draw(Math.ceil(players / 5) + 2)]);
  const deck = filledUp(Object.fromEntries(counts), rules.plainRole, players);
  return dealFault(rules, deck, players) ? rules.deckFor(players) : deck;
}

/** Any legal deal: house rules, deck and seats all by chance. */
export function randomSetup(id: string, players: number, draw: Draw): Setup {
  const rules = rulesOf({ rules: id });
  const options = Object.fromEntries(
    Object.entries(rules.options).map(([name, option]) => [name, drawOne(valuesOf(option), draw)])
  );
  return { rules: id, options, roles: shuffled(cardsOf(randomDeck(rules, players, draw)), draw) };
}
