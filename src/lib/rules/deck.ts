import type { Role } from './game';

/** How many cards there are of each role. */
export type Deck = Readonly<Partial<Record<Role, number>>>;

/** A source of chance: a whole number from 0 up to, but not including, `below`. */
export type Draw = (below: number) => number;

export const deckSize = (deck: Deck): number =>
  Object.values(deck).reduce((sum, count) => sum + count, 0);

export function deckOf(cards: readonly (Role | null)[]): Deck {
  const deck: Partial<Record<Role, number>> = {};
  for (const role of cards) if (role) deck[role] = (deck[role] ?? 0) + 1;
  return deck;
}

export const cardsOf = (deck: Deck): Role[] =>
  Object.entries(deck).flatMap(([role, count]) => Array<Role>(count).fill(role as Role));

/** Whoever gets no other card is a Citizen. */
export function withCitizens(deck: Deck, players: number): Deck {
  const others = deckSize({ ...deck, citizen: 0 });
  return { ...deck, citizen: Math.max(0, players - others) };
}

export function drawOne<T>(items: readonly T[], draw: Draw): T {
  const item = items[draw(items.length)];
  if (item === undefined) throw new Error('There is nothing to draw from');
  return item;
}

/** Draws without replacement, so every order is as likely as `draw` is fair. */
export function shuffled<T>(items: readonly T[], draw: Draw): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(draw(rest.length), 1));
}
