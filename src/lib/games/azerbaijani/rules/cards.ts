import type { Card } from '../../../engine/cards';
import { filledUp, type Deck } from '../../../engine/deck';
import type { Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import type { RealCards } from '../../../engine/capabilities/realCards';
import { living, roleOf } from '../../../engine/table';
import type { Game, Names } from './facts';
import { BADGE, ROLE_IDS, roleCalled, sideOf, type RoleId, type SideId } from './roles';
import { word } from '../words';

/** A host learns real cards in this order. */
export const INTRODUCTION = (
  ['don', 'wolf', 'mafioso', 'commissar', 'mayor', 'maniac', 'traitor', 'kamikaze'] as const
).map(roleCalled);

/** The Mayor picks before the last cards are known. */
export const realCards: RealCards = {
  keep: ([pick]) => ({ ward: pick?.type === 'skipTurn' ? 'nobody' : (pick?.target ?? null) }),
  restore({ ward }) {
    if (ward === 'nobody') return [{ type: 'skipTurn' }];
    return typeof ward === 'number' ? [{ type: 'protect', target: ward }] : [];
  }
};

export const sideAt = (game: Game, seat: Seat): SideId => sideOf(roleOf(game, seat));

export const livingOn = (game: Game, side: SideId): Seat[] =>
  living(game).filter((seat) => sideAt(game, seat) === side);

/** A card shows the role that was dealt. A Vice who has become the Commissar also has a badge. */
export const card = (game: Game, seat: Seat, titles: readonly Names['title'][]): Card => ({
  role: roleCalled(roleOf(game, seat) ?? 'citizen'),
  ...(titles.includes('commissar') && { badge: BADGE })
});

export function deckFor(players: number): Deck<RoleId> {
  const mafioso = players <= 12 ? 1 : players <= 17 ? 2 : 3;
  return filledUp<RoleId>(
    { don: 1, wolf: 1, mafioso, commissar: 1, mayor: 1, kamikaze: 1, traitor: 1, maniac: 1 },
    'citizen',
    players
  );
}

export function deckFault(deck: Deck, players: number): Fault | null {
  const proper = deckFor(players);
  const role = ROLE_IDS.find((each) => (deck[each] ?? 0) !== proper[each]);
  if (!role) return null;
  const values = { role, players, found: deck[role] ?? 0, needed: proper[role] ?? 0 };
  return { says: word('fault.wrongDeck'), values, role: roleCalled(role).name };
}
