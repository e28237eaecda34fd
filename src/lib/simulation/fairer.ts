import { canPassRound } from '../engine/capabilities/passedRound';
import { playsFor, type Camp } from '../engine/cards';
import { deckSize, filledUp, type Deck } from '../engine/deck';
import { dealFault } from '../engine/legal';
import { withDefaults } from '../engine/options';
import { roleIn, type RuleSet } from '../engine/ruleSet';
import { marginOf, oddsOf, type Deal, type Odds } from './balance';

/** A deck for the same number of players, with the odds that set-up will show for it. */
export interface Fairer {
  readonly deck: Deck;
  readonly odds: Odds;
}

/** A fair deck leans no further than 60 to 40. One Mafia card can move a deck by twice as much. */
const FAIR = 0.1;
/** Another deck must lean this much less to be called fairer. */
const CLEARLY = 0.04;
const MOST_IN_HEAT = 2000;

/** A role that can win alone is a side of its own here. */
function sideOf(rules: RuleSet, id: string): string {
  const role = roleIn(rules, id);
  return role ? playsFor(role, rules.endings) : '';
}

/** A camp's first ending is that of the side which no deck can do without. */
const mainSide = (rules: RuleSet, camp: Camp): string =>
  rules.endings.find((ending) => ending.camp === camp)?.id ?? '';
const mafiaOf = (rules: RuleSet): string => mainSide(rules, 'killers');
const townOf = (rules: RuleSet): string => mainSide(rules, 'town');

/** The side that wins most often, and whichever of the town and the Mafia wins less often. */
function sidesBy(rules: RuleSet, { shares }: Odds): { ahead: string; behind: string } {
  const byWins = (one: string, other: string): number => (shares[one] ?? 0) - (shares[other] ?? 0);
  const [behind = ''] = [townOf(rules), mafiaOf(rules)].sort(byWins);
  return { ahead: Object.keys(shares).sort(byWins).at(-1) ?? '', behind };
}

/** From 0, where the side ahead and the side behind win equally often, to 0.5, where only one wins. */
export function leanOf(rules: RuleSet, odds: Odds): number {
  const { ahead, behind } = sidesBy(rules, odds);
  const [most = 0, least = 0] = [odds.shares[ahead], odds.shares[behind]];
  return most / (most + least) - 0.5;
}

/** A third side, such as the Maniacs, is the outsider: a deck that makes it the favourite is not fair. */
export const isFair = (rules: RuleSet, odds: Odds): boolean =>
  leanOf(rules, odds) <= FAIR &&
  [townOf(rules), mafiaOf(rules)].includes(sidesBy(rules, odds).ahead);

/** The side that a deck favours, unless the deck is fair. */
export const favouredSide = (rules: RuleSet, odds: Odds): string | undefined =>
  isFair(rules, odds) ? undefined : sidesBy(rules, odds).ahead;

/**
 * The deck with one more or one fewer of a role, unless it can't be dealt, would leave a role with nothing to do, or
 * could no longer be passed round. Cards that come as a set are added and taken out together.
 */
function changed({ rules, options, deck }: Deal, role: string, by: number): Deck[] {
  const players = deckSize(deck);
  const count = (deck[role] ?? 0) + by * (roleIn(rules, role)?.copies ?? 1);
  const other = filledUp({ ...deck, [role]: count }, rules.plainRole, players);
  if (count < 0 || dealFault(rules, other, players)) return [];
  if (canPassRound(rules, deck) && !canPassRound(rules, other)) return [];
  const idleIn = (cards: Deck): number =>
    rules.idleRoles?.(cards, withDefaults(rules.options, options)).length ?? 0;
  return idleIn(other) > idleIn(deck) ? [] : [other];
}

const withOneFewer = (deal: Deal, side: string): Deck[] =>
  deal.rules.adjustableRoles.flatMap((role) =>
    sideOf(deal.rules, role) === side ? changed(deal, role, -1) : []
  );

const withOneMoreMafia = (deal: Deal): Deck[] =>
  changed(deal, deal.rules.adjustableRoles[0] ?? '', 1);

/** The change that moves the odds most. A third side keeps its last card, since the table asked for that role. */
function bigStep(deal: Deal, odds: Odds): Deck | undefined {
  const { rules } = deal;
  const { ahead, behind } = sidesBy(rules, odds);
  const hasSideAhead = (deck: Deck): boolean =>
    rules.roles.some(({ id }) => sideOf(rules, id) === ahead && deck[id]);
  const weaker = ahead === townOf(rules) ? undefined : withOneFewer(deal, ahead).find(hasSideAhead);
  return (
    weaker ??
    (behind === townOf(rules) ? withOneFewer(deal, mafiaOf(rules)) : withOneMoreMafia(deal))[0]
  );
}

/** Takes big steps until a deck is fair or comes round again, and gives the fairest on the way. */
function afterBigSteps(deal: Deal, odds: Odds): Fairer {
  const { rules } = deal;
  const textOf = (deck: Deck): string => rules.roles.map(({ id }) => deck[id] ?? 0).join();
  const seen = new Set([textOf(deal.deck)]);
  let now: Fairer = { deck: deal.deck, odds };
  let best = now;
  while (!isFair(rules, now.odds)) {
    const deck = bigStep({ ...deal, deck: now.deck }, now.odds);
    if (!deck || seen.has(textOf(deck))) break;
    seen.add(textOf(deck));
    now = { deck, odds: oddsOf({ ...deal, deck }) };
    if (leanOf(rules, now.odds) < leanOf(rules, best.odds)) best = now;
  }
  return best;
}

/**
 * The decks with one card fewer for the side ahead, or a new role for a town that is behind. A second card of a role
 * would only share its turn.
 */
function smallSteps(deal: Deal, odds: Odds): Deck[] {
  const { rules, deck } = deal;
  const { ahead, behind } = sidesBy(rules, odds);
  const newRoles = rules.roles.filter(
    ({ id, needsHost }) =>
      sideOf(rules, id) === townOf(rules) &&
      rules.adjustableRoles.includes(id) &&
      !deck[id] &&
      !needsHost
  );
  return [
    ...withOneFewer(deal, ahead),
    ...(behind === townOf(rules) ? newRoles.flatMap(({ id }) => changed(deal, id, 1)) : [])
  ];
}

/**
 * Finds the fairest small step by knock-out heats. Each heat shares one sample of games among the decks that are left,
 * and the fairest third go on.
 */
function afterSmallStep(deal: Deal, odds: Odds): Fairer | undefined {
  let decks = smallSteps(deal, odds);
  for (let heat = 1; decks.length > 1; heat++) {
    const games = Math.ceil(Math.min(odds.games, MOST_IN_HEAT) / decks.length);
    decks = decks
      .map((deck) => ({ deck, lean: leanOf(deal.rules, oddsOf({ ...deal, deck }, games, heat)) }))
      .sort((one, other) => one.lean - other.lean)
      .slice(0, Math.max(1, Math.floor(decks.length / 3)))
      .map(({ deck }) => deck);
  }
  const [deck] = decks;
  return deck && { deck, odds: oddsOf({ ...deal, deck }) };
}

/** A clearly fairer deck, if this one is not fair. The search goes on from each find, so its advice is final. */
export function fairerDeck(deal: Deal, odds: Odds): Fairer | null {
  const { rules } = deal;
  if (rules.adjustableRoles.length === 0 || isFair(rules, odds)) return null;
  const mostLean = leanOf(rules, odds) - Math.max(CLEARLY, marginOf(odds));
  for (const search of [afterBigSteps, afterSmallStep]) {
    const found = search(deal, odds);
    if (found && leanOf(rules, found.odds) <= mostLean)
      return fairerDeck({ ...deal, deck: found.deck }, found.odds) ?? found;
  }
  return null;
}
