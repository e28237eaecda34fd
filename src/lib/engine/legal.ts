import type { Deck } from './deck';
import { fault, type Fault } from './faults';
import type { Game, Names } from './game';
import { targetsOf } from './moves';
import type { RuleSet } from './ruleSet';
import { isAlive } from './table';
import { tallyFault } from './votes';

/** Says why the rules refuse a move, or gives `null` if they allow it. */
export function refusal<N extends Names>(
  rules: RuleSet<N>,
  game: Game<N>,
  move: N['move']
): Fault | null {
  const { by, tally, type } = move;
  const targets = targetsOf(move, rules.moves[type]);
  const stranger = (by === undefined ? targets : [by, ...targets]).find(
    (seat) => game.roles[seat - 1] === undefined
  );
  if (stranger !== undefined)
    return fault('noSuchSeat', { seat: stranger, players: game.roles.length });

  const allowed = targets.length > 0 ? rules.targets(game, type) : [];
  for (const [index, seat] of targets.entries()) {
    if (!allowed.includes(seat))
      return isAlive(game, seat)
        ? fault('notAllowed', { seat, move: type })
        : fault('dead', { seat });
    if (targets.indexOf(seat) < index) return fault('repeatedSeat', { seat });
  }
  return (tally && tallyFault(rules.ballot(game), tally)) ?? rules.objection(game, move);
}

export function tableFault({ minPlayers, maxPlayers }: RuleSet, players: number): Fault | null {
  if (players >= minPlayers && players <= maxPlayers) return null;
  if (minPlayers === maxPlayers) return fault('oneTableSize', { players, max: maxPlayers });
  return fault('tableSize', { players, min: minPlayers, max: maxPlayers });
}

/** Says why this deck can't be played at a table of this size, or gives `null` if it can. */
export const dealFault = (rules: RuleSet, deck: Deck, players: number): Fault | null =>
  tableFault(rules, players) ?? rules.deckFault(deck, players);
