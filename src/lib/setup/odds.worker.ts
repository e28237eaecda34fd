import { withOwnRoles, type OwnRole } from '../engine/capabilities/ownRoles';
import type { RuleSet } from '../engine/ruleSet';
import { oddsOf, type Deal as Weighed, type Odds } from '../simulation/balance';
import { fairerDeck, favouredSide, type Fairer } from '../simulation/fairer';

export type Deal = Omit<Weighed, 'rules'> & {
  readonly rules: string;
  readonly customRoles?: readonly OwnRole[];
};

/** The worker answers twice: first with the odds alone, then with `fairer` too. */
export interface Estimate {
  readonly odds: Odds;
  /** This is left out if the deck is fair. */
  readonly favoured?: string;
  readonly fairer?: Fairer | null;
}

// The list of games is not imported, because it would bring their charts and XState into the worker.
const RULE_SETS = Object.values(
  import.meta.glob<RuleSet>('../games/*/index.ts', { eager: true, import: 'rules' })
);

addEventListener('message', ({ data }: MessageEvent<Deal>) => {
  const rules = RULE_SETS.find(({ id }) => id === data.rules);
  if (!rules) throw new Error(`There is no rule set ${data.rules}`);
  const deal = { ...data, rules: withOwnRoles(rules, data.customRoles) };
  const odds = oddsOf(deal);
  const favoured = favouredSide(deal.rules, odds);
  postMessage({ odds, favoured } satisfies Estimate);
  postMessage({ odds, favoured, fairer: fairerDeck(deal, odds) } satisfies Estimate);
});
