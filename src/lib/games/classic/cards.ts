import type { Card } from '../../engine/cards';
import { deckSize, filledUp, type Deck } from '../../engine/deck';
import { fault, type Fault } from '../../engine/faults';
import type { Seat } from '../../engine/game';
import { roleOf } from '../../engine/table';
import type { Game } from './facts';
import { definitionOf, ROLE_IDS, roleCalled } from './roles';
import { word } from './words';

export const ADJUSTABLE_ROLES = ROLE_IDS.filter((role) => role !== 'citizen');

export const card = (game: Game, seat: Seat): Card => ({
  role: roleCalled(roleOf(game, seat) ?? 'citizen')
});

/** About one Mafia in five, with a role for the town added as the table grows. */
export function deckFor(players: number): Deck {
  const counts = ADJUSTABLE_ROLES.map((role) => [
    role,
    Number(players >= (definitionOf(role).usualFrom ?? Infinity))
  ]);
  const mafia = Math.max(1, Math.floor((players + 2) / 5));
  return filledUp({ ...Object.fromEntries(counts), mafia }, 'citizen', players);
}

export function deckFault(deck: Deck, players: number): Fault | null {
  const mafia = deck.mafia ?? 0;
  if (mafia === 0) return { says: word('fault.noMafia'), values: {} };
  if (deckSize(deck) > players) return fault('tooManyCards', { cards: deckSize(deck), players });
  return mafia * 2 >= players
    ? { says: word('fault.alreadyWon'), values: { mafia, players } }
    : null;
}
