import type { Role, Seat } from './game';

/** Moves that must name a player. */
export const PICKS = ['protect', 'catch', 'revenge', 'succeed'] as const;
/** Moves that name a player, or nobody. */
export const OPEN_PICKS = [
  'attack',
  'shoot',
  'peek',
  'strike',
  'save',
  'investigate',
  'blast'
] as const;
export type PickType = (typeof PICKS)[number] | (typeof OPEN_PICKS)[number];

/** Votes by seat. A seat left out has none. */
export type Tally = Readonly<Record<string, number>>;

export type Move =
  | { readonly type: (typeof PICKS)[number]; readonly target: Seat }
  | { readonly type: (typeof OPEN_PICKS)[number]; readonly target: Seat | null }
  | { readonly type: 'nominate'; readonly by: Seat; readonly target: Seat | null }
  | { readonly type: 'suspects'; readonly seats: readonly Seat[] }
  | { readonly type: 'vote'; readonly tally: Tally }
  | { readonly type: 'publish'; readonly tell: boolean }
  | { readonly type: 'pair'; readonly seats: readonly [Seat, Seat] }
  | { readonly type: 'expel'; readonly target: Seat; readonly reason: 'oath' | 'left' }
  | { readonly type: 'showCard'; readonly by: Seat }
  | { readonly type: 'signal'; readonly by: Seat };

/** The host learns who holds a real card. A record keeps this in `players`, not in `moves`. */
export interface Identify {
  readonly type: 'identify';
  readonly role: Role;
  readonly seats: readonly Seat[];
}

export type Decision = Move | Identify;
export type DecisionType = Decision['type'];

export const isMove = (decision: Decision): decision is Move => decision.type !== 'identify';

export const mayPickNobody = (type: DecisionType): type is (typeof OPEN_PICKS)[number] =>
  OPEN_PICKS.some((open) => open === type);

export const isPick = (type: DecisionType): type is PickType =>
  mayPickNobody(type) || PICKS.some((pick) => pick === type);

/** Conduct interrupts a step; every other move answers one. */
export const isConduct = ({ type }: Decision): boolean =>
  type === 'expel' || type === 'showCard' || type === 'signal';

/** Every seat that a decision names as its object. */
export function targetsOf(decision: Decision): readonly Seat[] {
  if ('seats' in decision) return decision.seats;
  if ('target' in decision) return decision.target === null ? [] : [decision.target];
  if (decision.type !== 'vote') return [];
  return Object.keys(decision.tally)
    .filter((seat) => decision.tally[seat] !== 0)
    .map(Number);
}
