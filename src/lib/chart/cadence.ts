import { RULE_SETS, rulesOf } from '../rules';
import { cardsOf } from '../rules/deck';
import { newGame, type Caller, type Game, type RulesId } from '../rules/game';

export const NIGHTS_SHOWN = 6;

export interface Night {
  readonly number: number;
  readonly wakes: boolean;
}

/** A table with every card of a rule set and its default house rules. */
export function fullTable(rules: RulesId): Game {
  const { options, maxPlayers, deckFor } = RULE_SETS[rules];
  return newGame({ rules, options, roles: cardsOf(deckFor(maxPlayers)) });
}

/**
 * The nights on which a role wakes if nobody dies, as the rules give them, for the run of six that
 * the game is in. It is empty for a caller who keeps no calendar.
 */
export function cadence(game: Game, caller: Caller): Night[] {
  if (caller === 'clan') return [];
  const table = { ...fullTable(game.rules), options: game.options };
  const first = Math.floor(Math.max(0, game.round - 1) / NIGHTS_SHOWN) * NIGHTS_SHOWN + 1;
  return Array.from({ length: NIGHTS_SHOWN }, (_, index) => ({
    number: first + index,
    wakes: rulesOf(game)
      .calledOn(table, first + index)
      .includes(caller)
  }));
}
