// Which game the table plays. It follows the number of players, and remembers what the table chose.
import type { RuleSet } from '../engine/ruleSet';
import { findRules, rulesOf } from '../machines/game/ruleSets';
import { draft, gamesOnOffer, switchGame } from './draft.svelte';
import { isTaken } from './seating';

/** How many players must join for a game to fit. A negative number says how many must leave. */
export const playersShort = ({ minPlayers, maxPlayers }: RuleSet, players: number): number =>
  Math.min(maxPlayers, Math.max(minPlayers, players)) - players;

/** Keeps the chosen game, unless it does not fit and another does. With no choice, takes the first that is nearest to fitting. */
function gameFor(players: number, chosen: string): string {
  const distance = (rules: RuleSet): number => Math.abs(playersShort(rules, players));
  const nearest = gamesOnOffer().reduce((best, each) =>
    distance(each) < distance(best) ? each : best
  );
  const own = findRules(chosen);
  return (own && (distance(own) === 0 || distance(nearest) > 0) ? own : nearest).id;
}

/** Call this when the number of players has changed. */
export function fitGame(): void {
  const chosen = draft.wanted ?? draft.rules;
  switchGame(gameFor(draft.names.length, chosen));
  draft.wanted = draft.rules === chosen ? undefined : chosen;
}

/** Chooses a game, and adds or removes unnamed seats to fit it. Named seats are never removed. */
export function chooseGame(id: string): void {
  const short = playersShort(rulesOf({ rules: id }), draft.names.length);
  const free = draft.names.flatMap((name, index) => (isTaken(name) ? [] : index));
  if (short > 0 && free.length === draft.names.length)
    draft.names = [...draft.names, ...Array<string>(short).fill('')];
  if (short < 0 && free.length >= -short)
    draft.names = draft.names.filter((_, index) => !free.slice(short).includes(index));
  draft.wanted = id;
  fitGame();
}
