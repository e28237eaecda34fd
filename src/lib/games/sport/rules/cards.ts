import type { Card } from '../../../engine/cards';
import type { Deck } from '../../../engine/deck';
import type { Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import type { RealCards } from '../../../engine/capabilities/realCards';
import { roleOf } from '../../../engine/table';
import type { Game } from './facts';
import { ROLE_IDS, roleCalled, sideOf, type RoleId } from './roles';
import { word } from '../words';

export const PLAYERS = 10;

export const DECK = { don: 1, mafia: 2, sheriff: 1, citizen: 6 } as const satisfies Deck<RoleId>;

/** The judge enters real cards in this order. */
export const ENTERED = (['don', 'mafia', 'sheriff'] as const).map(roleCalled);

/** No move is made before all the cards are known, so there is none to keep. */
export const realCards: RealCards = { keep: () => ({}), restore: () => [] };

export const card = (game: Game, seat: Seat): Card => ({
  role: roleCalled(roleOf(game, seat) ?? 'citizen')
});

export const isBlack = (game: Game, seat: Seat): boolean => sideOf(roleOf(game, seat)) === 'mafia';

export function deckFault(deck: Deck): Fault | null {
  const role = ROLE_IDS.find((each) => (deck[each] ?? 0) !== DECK[each]);
  if (!role) return null;
  const values = { role, found: deck[role] ?? 0, needed: DECK[role] };
  return { says: word('fault.wrongDeck'), values, role: roleCalled(role).name };
}
