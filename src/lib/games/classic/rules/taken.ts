// The turns that have been taken. Abilities read them from here, so this file imports no ability.
import type { Seat } from '../../../engine/game';
import { holding, living } from '../../../engine/table';
import type { AbilityId } from '../abilities';
import type { RoleId } from '../roles/library';
import { traitsOf } from '../roles/roles';
import type { Traits } from '../roles/traits';
import type { Game } from './facts';
import type { NightMove } from './moves';

/** A turn, as tonight's earlier turns have left it. */
export interface OpenTurn {
  readonly role: RoleId;
  readonly ability: AbilityId;
  /** The living players whose turn it is. */
  readonly holders: readonly Seat[];
  /** Which of the holders are blocked, and by whom. */
  readonly blocks: readonly { readonly seat: Seat; readonly by: readonly Seat[] }[];
  /** The player on whom it acts, once it has picked exactly one. */
  readonly target: Seat | null;
  /** The role that the target is disguised as. */
  readonly targetSeems?: RoleId;
}

export interface TakenTurn extends OpenTurn {
  readonly night: number;
  readonly move: NightMove;
  /** The players whom the move named. */
  readonly picked: readonly Seat[];
}

export const isBlocked = ({ blocks }: OpenTurn, holder: Seat): boolean =>
  blocks.some(({ seat }) => seat === holder);

/** A turn fails when all of its holders are blocked. */
export const hasFailed = (turn: OpenTurn): boolean =>
  turn.blocks.length > 0 && turn.holders.every((holder) => isBlocked(turn, holder));

export const takenTonight = ({ taken, round }: Game): TakenTurn[] =>
  taken.slice(taken.findLastIndex(({ night }) => night !== round) + 1);

/** Tonight's turns that did not fail, in waking order. */
export const inEffect = (game: Game): TakenTurn[] =>
  takenTonight(game).filter((turn) => !hasFailed(turn));

/** The living whom a role's `self` and `repeat` let it pick. */
export function allowedByTraits(game: Game, role: RoleId): Seat[] {
  const isOn = (trait: NonNullable<Traits['self']>): boolean =>
    typeof trait === 'string' ? game.options[trait] : trait;
  const { self = false, repeat = true } = traitsOf(game, role);
  const lastNight = isOn(repeat)
    ? undefined
    : game.taken.findLast((turn) => turn.night === game.round - 1 && turn.role === role);
  const barred = [...(lastNight?.picked ?? []), ...(isOn(self) ? [] : holding(game, role))];
  return living(game).filter((seat) => !barred.includes(seat));
}
