import { shuffled, type Draw } from '../chance';
import { cardsOf, type Deck } from '../deck';
import type { Fault } from '../faults';
import type { RuleSet } from '../ruleSet';

/** The cards are in seat order, and any `spare` ones are dealt to nobody. */
export interface DealtCards {
  readonly roles: readonly string[];
  readonly spare?: readonly string[];
}

/** A game declares this if it can have spare cards, or if it matters who sits next to whom. The odds then deal afresh for each game. */
export interface Dealing {
  /** `deck` has one card for each player. The game adds any cards that it needs for spares. */
  deal(deck: Deck, draw: Draw): DealtCards;
  /** Gives the deck that some cards were dealt from. */
  deckOf(cards: DealtCards): Deck;
  /** Says why these spare cards can't go with the players' cards. */
  spareFault(dealt: Deck, spare: readonly string[]): Fault | null;
}

export const dealCards = ({ dealing }: RuleSet, deck: Deck, draw: Draw): DealtCards =>
  dealing?.deal(deck, draw) ?? { roles: shuffled(cardsOf(deck), draw) };
