import type { Card, Role } from '../../../engine/cards';
import { cardsFrom, deckInPlay, deckSize, filledUp, type Deck } from '../../../engine/deck';
import { fault, type Fault } from '../../../engine/faults';
import type { Seat, Setup } from '../../../engine/game';
import { rollCallOrder } from '../../../engine/capabilities/realCards';
import { roleOf } from '../../../engine/table';
import type { Game } from './facts';
import type { RoleId } from '../roles/library';
import { roleCalled } from '../roles/roleCards';
import { definitionOf, LIBRARY_IDS, traitsOf, type Box } from '../roles/roles';
import type { SideId } from '../roles/traits';
import { word } from '../words';

export const idsIn = ({ customRoles = [] }: Box): RoleId[] => [
  ...LIBRARY_IDS,
  ...customRoles.map(({ id }) => id as RoleId)
];

export const card = (game: Game, seat: Seat): Card => ({
  role: roleCalled(game, roleOf(game, seat) ?? 'citizen')
});

/** A Mafia card joins at each size where that gives the more even odds, and the town gains roles as it grows. */
export function deckFor(players: number): Deck {
  const counts = LIBRARY_IDS.flatMap((role) => {
    const { usualFrom } = definitionOf(role);
    return usualFrom ? [[role, Number(players >= usualFrom)]] : [];
  });
  const mafia = 1 + cardsFrom([8, 17, 26], players);
  return filledUp({ mafia, ...Object.fromEntries(counts) }, 'citizen', players);
}

export const deckOfTable = (setup: Setup): Deck => deckInPlay(setup, deckFor);

/** They are in the library's order, so the list tells nothing of who sits where. */
export function rolesInDeck(setup: Setup): RoleId[] {
  const deck = deckOfTable(setup);
  return idsIn(setup).filter((role) => deck[role]);
}

export const cardsOn = (box: Box, deck: Deck, side: SideId): number =>
  idsIn(box).reduce(
    (sum, role) => sum + (traitsOf(box, role).side === side ? (deck[role] ?? 0) : 0),
    0
  );

export function deckFault(box: Box, deck: Deck, players: number): Fault | null {
  const [mafia, maniacs] = [cardsOn(box, deck, 'mafia'), cardsOn(box, deck, 'maniac')];
  if (mafia === 0) return { says: word('fault.noMafia'), values: {} };
  if (deckSize(deck) > players) return fault('tooManyCards', { cards: deckSize(deck), players });
  if (mafia * 2 >= players) return { says: word('fault.alreadyWon'), values: { mafia, players } };
  return maniacs * 2 >= players
    ? { says: word('fault.maniacsHaveWon'), values: { maniacs, players } }
    : null;
}

export const rollCall = (game: Game): Role<RoleId>[] =>
  rollCallOrder(rolesInDeck(game), 'citizen', 'mafia').map((role) => roleCalled(game, role));
