import { withCitizens, type Deck } from '../deck';
import { fault, type Fault } from '../faults';
import type { Game, Role, Seat, Side } from '../game';
import type { Identify } from '../moves';
import { living, roleOf } from '../table';

export const ROLES: readonly Role[] = [
  'don',
  'wolf',
  'mafioso',
  'commissar',
  'mayor',
  'kamikaze',
  'citizen',
  'traitor',
  'maniac'
];

export const INTRODUCTION: readonly Role[] = [
  'don',
  'wolf',
  'mafioso',
  'commissar',
  'mayor',
  'maniac',
  'traitor',
  'kamikaze'
];

export function sideOf(role: Role | null): Side {
  if (role === 'don' || role === 'wolf' || role === 'mafioso') return 'clan';
  return role === 'traitor' || role === 'maniac' ? 'neutral' : 'town';
}

export const sideAt = (game: Game, seat: Seat): Side => sideOf(roleOf(game, seat));

export const livingOn = (game: Game, side: Side): Seat[] =>
  living(game).filter((seat) => sideAt(game, seat) === side);

export function deckFor(players: number): Deck {
  const mafioso = players <= 12 ? 1 : players <= 17 ? 2 : 3;
  return withCitizens(
    { don: 1, wolf: 1, mafioso, commissar: 1, mayor: 1, kamikaze: 1, traitor: 1, maniac: 1 },
    players
  );
}

export function deckFault(deck: Deck, players: number): Fault | null {
  const proper = deckFor(players);
  const role = ROLES.find((each) => (deck[each] ?? 0) !== proper[each]);
  if (!role) return null;
  return fault('wrongDeck', { role, players, found: deck[role] ?? 0, needed: proper[role] ?? 0 });
}

export function identifyObjection(game: Game, { role, seats }: Identify): Fault | null {
  const called = INTRODUCTION.find((each) => !game.roles.includes(each)) ?? 'citizen';
  const needed = deckFor(game.roles.length)[called] ?? 0;
  return role === called && seats.length === needed
    ? null
    : fault('wrongCount', { role: called, needed });
}

/** Once the last role has been called, whoever is left is a Citizen. */
export function identify(game: Game, { role, seats }: Identify): Game {
  const rest = role === INTRODUCTION.at(-1) ? 'citizen' : null;
  const roles = game.roles.map((known, index) =>
    seats.includes(index + 1) ? role : (known ?? rest)
  );
  return { ...game, roles };
}
