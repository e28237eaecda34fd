import { cardsOf } from '../engine/deck';
import type { Game } from '../engine/game';
import { roleIn } from '../engine/ruleSet';
import { rulesOf } from '../machines/game/ruleSets';

const NIGHTS_SHOWN = 6;

export interface Night {
  readonly number: number;
  readonly wakes: boolean;
}

/** A game with every card of a rule set and its default house rules. */
export function fullTable(id: string, customRoles?: Game['customRoles']): Game {
  const rules = rulesOf({ rules: id, customRoles });
  const usual = rules.deckFor(rules.maxPlayers);
  const deck = Object.fromEntries(rules.roles.map((role) => [role.id, usual[role.id] || 1]));
  return rules.begin({ rules: id, customRoles, options: {}, roles: cardsOf(deck) });
}

/**
 * The nights on which a role wakes if nobody dies, as the rules give them, for the run of six that
 * the game is in. It is empty for a whole side, which keeps no calendar.
 */
export function cadence(game: Game, caller: string): Night[] {
  const rules = rulesOf(game);
  if (!roleIn(rules, caller)) return [];
  const table = { ...fullTable(game.rules, game.customRoles), options: game.options };
  const first = Math.floor(Math.max(0, game.round - 1) / NIGHTS_SHOWN) * NIGHTS_SHOWN + 1;
  return Array.from({ length: NIGHTS_SHOWN }, (_, index) => ({
    number: first + index,
    wakes: rules.calledOn(table, first + index).includes(caller)
  }));
}
