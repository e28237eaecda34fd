import { TOWN } from '../engine/cards';
import { deckSize, filledUp, type Deck } from '../engine/deck';
import { dealFault } from '../engine/legal';
import { roleIn, type RuleSet } from '../engine/ruleSet';
import { marginOf, oddsOf, type Deal, type Odds } from './balance';

/** One role's count changed, at the Citizens' expense or gain. */
export interface Fairer {
  readonly role: string;
  readonly deck: Deck;
  readonly odds: Odds;
}

type Change = Omit<Fairer, 'odds'>;

/** A deck that leans less than this is fair enough, and another must gain this much to be fairer. */
const CLEARLY = 0.04;
/** Beyond this, one side wins so often that a card more or less can't be felt. */
const LOPSIDED = 0.35;
const MOST_IN_HEAT = 2000;

/** The side that no deck can do without. */
const rivalsOf = (rules: RuleSet): string => roleIn(rules, rules.adjustableRoles[0])?.side.id ?? '';

/** How far the town is ahead of an even split with its rivals. What third sides win counts for neither. */
export function leadOf(rules: RuleSet, { shares }: Odds): number {
  const [town = 0, rivals = 0] = [shares[TOWN.id], shares[rivalsOf(rules)]];
  return town + rivals > 0 ? town / (town + rivals) - 0.5 : 0;
}

function changed({ rules, deck }: Deal, role: string, by: number): Change[] {
  const [players, count] = [deckSize(deck), (deck[role] ?? 0) + by];
  const other = filledUp({ ...deck, [role]: count }, rules.plainRole, players);
  return count < 0 || dealFault(rules, other, players) ? [] : [{ role, deck: other }];
}

/**
 * A card less for the side that is ahead, or a new role for a town that is behind. A second holder
 * would only share the first one's turn, and third sides are the table's own choice.
 */
function otherCards(deal: Deal, townLeads: boolean): Change[] {
  const { rules, deck } = deal;
  return rules.adjustableRoles.slice(1).flatMap((role) => {
    const { side, needsHost } = roleIn(rules, role) ?? {};
    if (side?.id === (townLeads ? TOWN.id : rivalsOf(rules))) return changed(deal, role, -1);
    return side?.id === TOWN.id && !deck[role] && !needsHost ? changed(deal, role, 1) : [];
  });
}

/** Heats, each about one sample's worth of games shared among those left, and won by the fairest third. */
function likeliest(deal: Deal, changes: readonly Change[], games: number): readonly Change[] {
  for (let heat = 1; changes.length > 1; heat++) {
    const each = Math.ceil(games / Math.max(changes.length, 2));
    changes = changes
      .map((change) => {
        const odds = oddsOf({ ...deal, deck: change.deck }, each, heat);
        return { change, lean: Math.abs(leadOf(deal.rules, odds)) };
      })
      .sort((one, other) => one.lean - other.lean)
      .slice(0, Math.max(1, Math.floor(changes.length / 3)))
      .map(({ change }) => change);
  }
  return changes;
}

/** The nearest deck that is clearly fairer. The killers' count moves the odds most, so it is tried first. */
export function fairerDeck(deal: Deal, odds: Odds): Fairer | null {
  const [main] = deal.rules.adjustableRoles;
  const lead = leadOf(deal.rules, odds);
  if (!main || Math.abs(lead) < CLEARLY) return null;

  const way = Math.sign(lead);
  const lean = (other: Odds): number => Math.abs(leadOf(deal.rules, other));
  const gain = Math.max(CLEARLY, marginOf(odds));
  const weighed = (changes: readonly Change[]): Fairer[] =>
    changes.map((change) => ({ ...change, odds: oddsOf({ ...deal, deck: change.deck }) }));
  const isFairer = (other: Fairer): boolean => lean(other.odds) <= lean(odds) - gain;
  const withKillers = (more: number): Fairer | undefined =>
    weighed(changed(deal, main, way * more)).find(isFairer);

  const nearest = withKillers(1);
  if (nearest) return nearest;
  // Such games are short, and the steps grow, so this is quick too.
  if (lean(odds) > LOPSIDED)
    for (let more = 2; more < deckSize(deal.deck) / 2; more += Math.ceil(more / 2)) {
      const further = withKillers(more);
      if (further) return further;
    }
  return (
    weighed(likeliest(deal, otherCards(deal, way > 0), Math.min(odds.games, MOST_IN_HEAT))).find(
      isFairer
    ) ?? null
  );
}
