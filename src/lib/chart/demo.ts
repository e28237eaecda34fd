import { seeded, shuffled, type Draw } from '../engine/chance';
import { cardsOf, filledUp, type Deck } from '../engine/deck';
import type { Setup } from '../engine/game';
import { dealFault } from '../engine/legal';
import { withDefaults } from '../engine/options';
import type { RuleSet } from '../engine/ruleSet';
import { rulesOf } from '../machines/game/ruleSets';
import { begin } from '../record/position';
import { eventLogOf, playedOut, type EventLog } from './eventLog';

/** Enough for every role of a usual deck, and for the slowest of them to wake. */
const DEMO_PLAYERS = 14;

export type DemoDeck = 'usual' | 'all';

const seatsFor = ({ minPlayers, maxPlayers }: RuleSet, wanted: number): number =>
  Math.min(Math.max(DEMO_PLAYERS, wanted, minPlayers), maxPlayers);

/** One card of every role, where the table chooses the deck and that is a legal one. */
export function everyRole(rules: RuleSet): Deck | null {
  const { adjustableRoles: roles, plainRole } = rules;
  const players = seatsFor(rules, roles.length + 1);
  const deck = filledUp(Object.fromEntries(roles.map((role) => [role, 1])), plainRole, players);
  return roles.length > 0 && !dealFault(rules, deck, players) ? deck : null;
}

export function demoSetup(id: string, draw: Draw, which: DemoDeck = 'usual'): Setup {
  const rules = rulesOf({ rules: id });
  const deck = (which === 'all' && everyRole(rules)) || rules.deckFor(seatsFor(rules, 0));
  return { rules: id, options: withDefaults(rules.options), roles: shuffled(cardsOf(deck), draw) };
}

export function demoLog(rules: string, seed: number, which?: DemoDeck): EventLog {
  const draw = seeded(seed);
  return playedOut(eventLogOf(begin(demoSetup(rules, draw, which))), draw);
}
