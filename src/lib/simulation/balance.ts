import { seeded } from '../engine/chance';
import { cardsOf, deckSize, filledUp, type Deck } from '../engine/deck';
import { dealFault } from '../engine/legal';
import type { Options } from '../engine/options';
import type { RuleSet } from '../engine/ruleSet';

/** A deck on the table, before it is shuffled. */
export interface Deal {
  readonly rules: RuleSet;
  readonly options: Options;
  readonly deck: Deck;
}

export interface Odds {
  readonly games: number;
  /** Each ending's share of the games, from 0 to 1. */
  readonly shares: Readonly<Partial<Record<string, number>>>;
}

/** One role's count changed, at the Citizens' expense or gain. */
export interface Fairer {
  readonly role: string;
  readonly deck: Deck;
  readonly odds: Odds;
}

/** A deck that leans less than this is fair enough, and another must gain this much to be fairer. */
const CLEARLY = 0.04;

/** A bigger table's games are longer and slower, so fewer fit in the time that a host will wait. */
export const sampleFor = (deck: Deck): number =>
  Math.min(4000, Math.max(500, Math.round(4000 / deckSize(deck) ** 2) * 100));

/** Plays a deal many times through the rules. Simple players ignore the seating, so it is not shuffled. */
export function oddsOf({ rules, options, deck }: Deal, games = sampleFor(deck), seed = 0): Odds {
  const fresh = rules.begin({ rules: rules.id, options, roles: cardsOf(deck) });
  const draw = seeded(seed);
  const wins = new Map<string, number>();
  for (let played = 0; played < games; played++) {
    const { result } = rules.players.playSimply(fresh, draw);
    if (result) wins.set(result.side, (wins.get(result.side) ?? 0) + 1);
  }
  const shares = Object.fromEntries([...wins].map(([side, won]) => [side, won / games]));
  return { games, shares };
}

/** Nineteen samples in twenty come this near to the true share. */
export const marginOf = ({ games }: Odds): number => 0.98 / Math.sqrt(games);

const lean = ({ shares }: Odds): number => Math.abs((shares.town ?? 0) - 0.5);

/** The legal decks that are so many cards away. Only the killers' count moves the odds far. */
function decksAt(deal: Deal, distance: number): { role: string; deck: Deck }[] {
  const { rules } = deal;
  const players = deckSize(deal.deck);
  return rules.adjustableRoles
    .filter(
      (role) =>
        distance === 1 || rules.roles.some(({ id, side }) => id === role && side.camp !== 'town')
    )
    .flatMap((role) =>
      [-distance, distance]
        .map((change) => (deal.deck[role] ?? 0) + change)
        .filter((count) => count >= 0)
        .map((count) => ({
          role,
          deck: filledUp({ ...deal.deck, [role]: count }, rules.plainRole, players)
        }))
    )
    .filter(({ deck }) => !dealFault(rules, deck, players));
}

/** The nearest deck that is clearly fairer. Small samples pick a candidate, and a full one must bear it out. */
export function fairerDeck(deal: Deal, odds: Odds): Fairer | null {
  const isFairer = (other: Odds): boolean => lean(other) <= lean(odds) - CLEARLY;
  if (lean(odds) < CLEARLY) return null;

  for (let distance = 1; distance < deckSize(deal.deck) / 2; distance++) {
    const [best] = decksAt(deal, distance)
      .map((near) => ({ ...near, odds: oddsOf({ ...deal, deck: near.deck }, odds.games / 5, 1) }))
      .sort((a, b) => lean(a.odds) - lean(b.odds));
    if (!best) return null;
    const checked = isFairer(best.odds) && oddsOf({ ...deal, deck: best.deck });
    if (checked && isFairer(checked)) return { ...best, odds: checked };
    // Further decks only help where one side wins so often that a card more or less can't be felt.
    if (lean(odds) < 0.35) return null;
  }
  return null;
}
