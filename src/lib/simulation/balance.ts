import { realSpares, type DealtCards } from '../engine/capabilities/dealing';
import { NEUTRALS } from '../engine/cards';
import { seeded, shuffled } from '../engine/chance';
import { deckOf, deckSize, type Deck } from '../engine/deck';
import { turnedOnBy, type Options } from '../engine/options';
import { roleIn, type RuleSet } from '../engine/ruleSet';
import { roleOf, seatsOf } from '../engine/table';

/** A deck on the table, before it is shuffled. */
export interface Deal {
  readonly rules: RuleSet;
  /** A house rule that is left out follows the deck, as at set-up. */
  readonly options: Options;
  readonly deck: Deck;
  /** With real cards, the table chose these as any spare ones. Left out, the app deals. */
  readonly spare?: readonly string[];
}

export interface Odds {
  readonly games: number;
  /** Each ending's share of the games, from 0 to 1. */
  readonly shares: Readonly<Partial<Record<string, number>>>;
  /** A neutral's chance to win beside the others, if the deck has one. */
  readonly neutral?: number;
}

/** A bigger table's games are longer and slower, so fewer fit in the time that a host will wait. */
const sampleFor = (deck: Deck): number =>
  Math.min(4000, Math.max(500, Math.round(4000 / deckSize(deck) ** 2) * 100));

/** Plays a deal many times through the rules. It is dealt afresh each time only in a game where that matters. */
export function oddsOf(
  { rules, options, deck, spare }: Deal,
  games = sampleFor(deck),
  seed = 0
): Odds {
  // The cards are in the rule set's order, so that one deck always gives the same figures.
  const roles = rules.roles.flatMap(({ id }) => Array<string>(deck[id] ?? 0).fill(id));
  const table = { rules: rules.id, options: { ...turnedOnBy(rules.roles, deck), ...options } };
  const fresh = rules.begin({ ...table, roles });
  const neutrals = seatsOf(fresh).filter(
    (seat) => roleIn(rules, roleOf(fresh, seat))?.side.id === NEUTRALS.id
  );
  const draw = seeded(seed);
  const named = spare && realSpares(rules, deck, spare);
  const deal = (): DealtCards | undefined =>
    named?.length
      ? { roles: shuffled(roles, draw), spare: named }
      : rules.dealing?.deal(deckOf(roles), draw);
  let neutralWins = 0;
  const wins = new Map<string, number>();
  for (let played = 0; played < games; played++) {
    const dealt = deal();
    const game = dealt ? rules.begin({ ...table, ...dealt }) : fresh;
    const { result } = rules.players.playSimply(game, draw);
    if (!result) continue;
    wins.set(result.side, (wins.get(result.side) ?? 0) + 1);
    neutralWins += neutrals.filter((seat) => result.winners.includes(seat)).length;
  }
  const shares = Object.fromEntries([...wins].map(([side, won]) => [side, won / games]));
  return {
    games,
    shares,
    ...(neutrals.length > 0 && { neutral: neutralWins / neutrals.length / games })
  };
}

/** The margin of error of a share, at 95% confidence. */
export const marginOf = ({ games }: Odds): number => 0.98 / Math.sqrt(games);
