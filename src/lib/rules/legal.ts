import { rulesOf } from '.';
import type { Deck } from './deck';
import { fault, type Fault } from './faults';
import type { Game, Seat } from './game';
import { targetsOf, type Decision } from './moves';
import type { RuleSet } from './ruleSet';
import { isAlive, living } from './table';
import { votesCast } from './votes';

/** Why the rules refuse a decision, or `null` if they allow it. */
export function refusal(game: Game, decision: Decision): Fault | null {
  const rules = rulesOf(game);
  const targets = targetsOf(decision);
  const named: readonly Seat[] =
    decision.type === 'vote' ? Object.keys(decision.tally).map(Number) : targets;
  const stranger = ('by' in decision ? [decision.by, ...named] : named).find(
    (seat) => game.roles[seat - 1] === undefined
  );
  if (stranger !== undefined)
    return fault('noSuchSeat', { seat: stranger, players: game.roles.length });

  const allowed = targets.length > 0 ? rules.targets(game, decision.type) : [];
  for (const [index, seat] of targets.entries()) {
    if (!isAlive(game, seat)) return fault('dead', { seat });
    if (targets.indexOf(seat) < index) return fault('repeatedSeat', { seat });
    if (!allowed.includes(seat)) return fault('notAllowed', { seat, move: decision.type });
  }

  if (decision.type === 'vote') {
    const count = { votes: votesCast(decision.tally), voters: living(game).length };
    if (count.votes > count.voters) return fault('votesTooMany', count);
    if (count.votes < count.voters && rules.compulsoryVote) return fault('votesMissing', count);
  }
  return rules.objection(game, decision);
}

export function tableFault({ minPlayers, maxPlayers }: RuleSet, players: number): Fault | null {
  if (players >= minPlayers && players <= maxPlayers) return null;
  return fault('tableSize', { players, min: minPlayers, max: maxPlayers });
}

/** Why this deck can't be played at a table of this size, or `null` if it can. */
export const dealFault = (rules: RuleSet, deck: Deck, players: number): Fault | null =>
  tableFault(rules, players) ?? rules.deckFault(deck, players);
