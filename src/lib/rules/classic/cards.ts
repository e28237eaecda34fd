import { deckSize, withCitizens, type Deck } from '../deck';
import { fault, type Fault } from '../faults';
import type { Role, Side } from '../game';

export const ADJUSTABLE_ROLES: readonly Role[] = ['mafia', 'doctor', 'officer', 'cupid', 'child'];

export const sideOf = (role: Role | null): Side => (role === 'mafia' ? 'mafia' : 'town');

/** About one Mafia in five, with a role for the town added as the table grows. */
export function deckFor(players: number): Deck {
  const from = (size: number): number => (players >= size ? 1 : 0);
  const mafia = Math.max(1, Math.floor((players + 2) / 5));
  return withCitizens(
    { mafia, doctor: 1, officer: from(6), cupid: from(10), child: from(12) },
    players
  );
}

export function deckFault(deck: Deck, players: number): Fault | null {
  const mafia = deck.mafia ?? 0;
  if (mafia === 0) return fault('noMafia');
  if (deckSize(deck) > players) return fault('tooManyCards', { cards: deckSize(deck), players });
  return mafia * 2 >= players ? fault('alreadyWon', { mafia, players }) : null;
}
