// How simulated players choose, in any game with a hidden side and a vote.
import { overrule, type Overrule } from '../capabilities/overruling';
import { drawOne, type Draw } from '../chance';
import type { Game, Seat } from '../game';
import type { Expel } from './expel';

export type Wish = (seat: Seat) => boolean;

/** Each wish in turn narrows the choice, unless it would leave nobody. */
export function pickByWishes(
  seats: readonly Seat[],
  wishes: readonly Wish[],
  draw: Draw
): Seat | null {
  for (const wish of wishes) {
    const left = seats.filter(wish);
    if (left.length > 0) seats = left;
  }
  return seats.length > 0 ? drawOne(seats, draw) : null;
}

/** This is what has been said aloud at the table. */
export interface Knowledge {
  /** Named as killers, rightly or not. */
  readonly accused: Set<Seat>;
  /** Named as harmless, rightly or not. */
  readonly cleared: Set<Seat>;
  /** The investigators who have spoken up. */
  readonly exposed: Set<Seat>;
}

export const nothingKnown = (): Knowledge => ({
  accused: new Set(),
  cleared: new Set(),
  exposed: new Set()
});

interface HostsChoices<Side> {
  readonly sides: readonly Side[];
  roles(): readonly string[];
}

/** Now and then a host removes a player, overrules the rules or ends the game. It may well be illegal. */
export function hostsInterruption<const Side>(
  game: Game,
  { sides, roles }: HostsChoices<Side>,
  draw: Draw
): Expel | Overrule | { type: 'declare'; side: Side } | null {
  const target = draw(game.roles.length) + 1;
  const luck = draw(400);
  if (luck > 12) return null;
  if (luck === 0) return { type: 'declare', side: drawOne(sides, draw) };
  if (luck <= 6) return { type: 'expel', target, reason: luck > 3 ? 'left' : 'foul' };
  if (luck <= 8) return overrule(target, 'out');
  const dead = game.deaths.at(-1)?.seat;
  return luck <= 10 && dead
    ? overrule(dead, 'back')
    : overrule(target, 'role', drawOne(roles(), draw));
}
