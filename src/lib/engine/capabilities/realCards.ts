import type { Role } from '../cards';
import { deckInPlay, type Deck } from '../deck';
import { fault, type Fault } from '../faults';
import type { Game, Seat, Setup } from '../game';
import type { Move, MoveKind } from '../moves';
import type { RuleSet } from '../ruleSet';

/** The host learns who holds a real card. A record keeps this in `players`, not in `moves`. */
export const IDENTIFY = { fields: { role: 'caller', seats: 'seats' } } as const satisfies MoveKind;

interface Identify {
  readonly role: string;
  readonly seats: readonly Seat[];
}

export const isRecorded = ({ type }: Move): boolean => type !== 'identify';

/** The record keeps who holds a card, and not the order in which they were tapped. */
export const asKept = (move: Move): Move =>
  isRecorded(move) ? move : { ...move, seats: [...(move.seats ?? [])].sort((a, b) => a - b) };

/** A game declares this if it can be played with real cards. A record has no moves until every card is known. */
export interface RealCards {
  /** Gives the moves made so far, as fields of the save's `progress`. */
  keep(moves: readonly Move[]): Record<string, unknown>;
  restore(progress: Readonly<Record<string, unknown>>): Move[];
}

/** The roll call comes before the first move, so no move has to be kept while cards are unknown. */
export const ROLL_CALL_FIRST: RealCards = { keep: () => ({}), restore: () => [] };

/** The host calls every role but the plain one. Plain killers come last, as their whole side wakes to that call. */
export const rollCallOrder = <Id extends string>(
  roles: readonly Id[],
  plain: Id,
  killer: Id
): Id[] => [
  ...roles.filter((role) => role !== plain && role !== killer),
  ...roles.filter((role) => role === killer)
];

export const stillToIdentify = <Id extends string>(
  { roles }: Game,
  order: readonly Role<Id>[]
): Id[] => order.flatMap(({ id }) => (roles.includes(id) ? [] : id));

/** Gives a deal as the host first sees it, when only the deck is known. */
export const faceDown = (rules: RuleSet, deal: Setup): Setup => ({
  ...deal,
  roles: deal.roles.map(() => null),
  ...(rules.adjustableRoles.length > 0 && { deck: deckInPlay(deal, rules.deckFor) })
});

/** `order` is that in which the host learns the roles. */
export function identifyFault(
  game: Game,
  { role, seats }: Identify,
  order: readonly Role[],
  deck: Deck
): Fault | null {
  const called = order.find(({ id }) => !game.roles.includes(id));
  const needed = (called && deck[called.id]) ?? 0;
  if (role === called?.id && seats.length === needed) return null;
  return { ...fault('wrongCount', { role: called?.id ?? role, needed }), role: called?.name };
}

/** Once the last role has been called, whoever is left has the `plain` card. */
export function identify<G extends Game>(
  game: G,
  { role, seats }: Identify,
  order: readonly Role[],
  plain: string
): G {
  const rest = role === order.at(-1)?.id ? plain : null;
  const roles = game.roles.map((known, index) =>
    seats.includes(index + 1) ? role : (known ?? rest)
  );
  return { ...game, roles };
}
