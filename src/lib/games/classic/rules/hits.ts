// The one resolver of a night: who is hit, and why any blow missed.
import type { Seat } from '../../../engine/game';
import { roleOf } from '../../../engine/table';
import { inForce, isUnder } from './deeds';
import type { Cause, Deed, Game } from './facts';
import type { RoleId } from '../roles/library';
import { awake, deedsTonight } from './night';
import { traitsAt, traitsOf } from '../roles/roles';

export interface Hit {
  readonly seat: Seat;
  readonly cause: Cause;
  /** The role that struck, at night. */
  readonly by?: RoleId;
}

export type Miss = 'notChild' | 'immune' | 'saved' | 'cured' | 'alreadyHit' | 'guarded';

export interface Blows {
  /** In the order in which they die. */
  readonly hits: readonly Hit[];
  /** By the role that struck. */
  readonly misses: ReadonlyMap<RoleId, Miss>;
}

function causeOf(game: Game, { turn: { role, ability } }: Deed): Cause {
  if (ability === 'attack') return 'mafia';
  return traitsOf(game, role).side === 'maniac' ? 'maniac' : 'killed';
}

export function blowsOf(game: Game): Blows {
  const hits: Hit[] = [];
  const misses = new Map<RoleId, Miss>();
  const guards = new Set(inForce(game, 'guard'));
  const cured = deedsTonight(game).some(({ move }) => move.type === 'brew' && move.heal);
  const isHit = (seat: Seat): boolean => hits.some((hit) => hit.seat === seat);

  function shield(seat: Seat, by: Deed['turn']['ability']): Miss | null {
    if (traitsAt(game, seat).immune) return 'immune';
    if (by !== 'brew' && isUnder(game, 'save', seat)) return 'saved';
    if (by === 'attack' && cured) return 'cured';
    return isHit(seat) ? 'alreadyHit' : null;
  }

  /** Who takes an attack for this player. That guard is then spent for the night. */
  function standIn(seat: Seat): Seat | undefined {
    for (const guard of guards) {
      const holder =
        guard.target === seat &&
        awake(game, guard.turn.role).find((each) => !isUnder(game, 'block', each) && !isHit(each));
      if (holder && guards.delete(guard)) return holder;
    }
  }

  for (const deed of [...inForce(game, 'attack'), ...inForce(game, 'kill')]) {
    const { turn, move, target } = deed;
    if (move.type === 'catch') {
      if (roleOf(game, target) === 'child')
        hits.push({ seat: target, cause: 'caught', by: turn.role });
      else misses.set(turn.role, 'notChild');
      continue;
    }
    const miss = shield(target, turn.ability);
    const guard = miss ? undefined : standIn(target);
    if (miss || guard) misses.set(turn.role, miss ?? 'guarded');
    if (!miss) hits.push({ seat: guard ?? target, cause: causeOf(game, deed), by: turn.role });
  }

  for (const { turn, target } of inForce(game, 'brew')) {
    const miss = shield(target, turn.ability);
    if (miss) misses.set(turn.role, miss);
    else hits.push({ seat: target, cause: 'poison', by: turn.role });
  }
  return { hits, misses };
}
