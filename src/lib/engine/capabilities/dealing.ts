import type { Key } from '../../messages/keys';
import { shuffled, type Draw } from '../chance';
import { cardsOf, deckInPlay, deckOf, type Deck } from '../deck';
import type { Fault } from '../faults';
import type { Setup } from '../game';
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
  /** With real cards the table puts the deck together itself, so any spares are named beside it, and are no secret. This suggests them. */
  sparesBeside(deck: Deck): readonly string[];
  /** Set-up says this of a deck that has spare cards, according to who deals it. */
  readonly aboutSpares: { readonly byApp: Key; readonly realCards: Key };
  /** Gives the deck that some cards were dealt from. */
  deckOf(cards: DealtCards): Deck;
  /** Says why these spare cards can't go with the players' cards. */
  spareFault(dealt: Deck, spare: readonly string[]): Fault | null;
}

export const dealCards = ({ dealing }: RuleSet, deck: Deck, draw: Draw): DealtCards =>
  dealing?.deal(deck, draw) ?? { roles: shuffled(cardsOf(deck), draw) };

/** Gives the spares of a game with real cards: those that the table chose, if they go with this deck. */
export function realSpares(
  { dealing }: RuleSet,
  deck: Deck,
  chosen: readonly string[]
): readonly string[] {
  if (!dealing) return [];
  return dealing.spareFault(deck, chosen) ? dealing.sparesBeside(deck) : chosen;
}

/** The table knows all of these cards, but not which of them are spare. */
export function wholeDeckOf({ deckFor }: Pick<RuleSet, 'deckFor'>, setup: Setup): Deck {
  const dealt = deckInPlay(setup, deckFor);
  return setup.spare ? deckOf([...cardsOf(dealt), ...setup.spare]) : dealt;
}

/** Gives the deck that the table chose for a game that the app dealt, to deal from it again. */
export function deckDealt(
  { dealing }: RuleSet,
  { roles, spare }: Pick<Setup, 'roles' | 'spare'>
): Deck {
  const cards = roles.flatMap((role) => role ?? []);
  return dealing?.deckOf({ roles: cards, spare }) ?? deckOf(cards);
}
