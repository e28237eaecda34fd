import { fault, type Fault } from '../faults';
import type { Game, Names, Seat } from '../game';
import { PICK, type Move, type MoveKind, type MoveOf } from '../moves';
import { isAlive } from '../table';

/** A host puts a player out, brings one back, or gives one another role, for a role or a custom that the app lacks. */
export const OVERRULE = {
  fields: { ...PICK, change: ['out', 'back', 'role'], role: 'optionalRole', beforeEnd: 'flag' },
  conduct: 'whileWaiting',
  needsHost: true,
  told: 'story.overrule',
  undone: 'did.overrule'
} as const satisfies MoveKind;

export type Overrule = MoveOf<{ overrule: typeof OVERRULE }>;

/** A game declares this if a host may overrule its rules. It must have the move `overrule` too. */
export interface Overruling<N extends Names = Names> {
  /** Lists the roles that a host may give. The list must tell nothing of who holds what. */
  roles(game: Game<N>): N['role'][];
}

export const isOverrule = (move: Move): move is Overrule => move.type === 'overrule';

/** The table is told who is put out or brought back, but never of a change of role. */
export const isRoleChange = (move: Move): boolean => isOverrule(move) && move.change === 'role';

export const overrule = (target: Seat, change: Overrule['change'], role?: string): Overrule => ({
  type: 'overrule',
  target,
  change,
  ...(role && { role })
});

export function overruleFault(
  game: Game,
  { target: seat, change, role }: Overrule,
  roles: readonly string[]
): Fault | null {
  if (change === 'back') return isAlive(game, seat) ? fault('notDead', { seat }) : null;
  if (!isAlive(game, seat)) return fault('dead', { seat });
  return change === 'out' || (role && roles.includes(role)) ? null : fault('roleNotGiven');
}
