// Resolves a night's attacks: who is hit, and why any attack missed.
import type { Seat } from '../../../engine/game';
import type { Foil } from '../../../engine/ruleSet';
import { abilityOf } from '../abilities';
import type { Attack } from '../abilities/ability';
import type { RoleId } from '../roles/library';
import { traitsAt } from '../roles/roles';
import { word } from '../words';
import type { Cause, Game } from './facts';
import { inEffect, isBlocked, type TakenTurn } from './taken';

export interface Hit {
  readonly seat: Seat;
  readonly cause: Cause;
  /** The players who attacked, at night. */
  readonly by?: readonly Seat[];
}

/** Why an attack did not kill its target, and which players brought that about. */
export interface Miss extends Foil {
  readonly by: readonly Seat[];
}

export interface Attacks {
  /** In the order in which they die. */
  readonly hits: readonly Hit[];
  /** By the role that attacked. */
  readonly misses: ReadonlyMap<RoleId, Miss>;
  /** Those of earlier nights are among these. */
  readonly vestsUsed: readonly Seat[];
}

export function resolveAttacks(game: Game): Attacks {
  const hits: Hit[] = [];
  const misses = new Map<RoleId, Miss>();
  const turns = inEffect(game);
  const unspent = new Set(turns);
  const vestsUsed = [...game.vestsUsed];
  const hitOn = (seat: Seat): Hit | undefined => hits.find((hit) => hit.seat === seat);

  const holderAtRisk = (turn: TakenTurn): Seat | undefined =>
    turn.holders.find((seat) => !isBlocked(turn, seat) && !hitOn(seat));

  /** The first ability that stops an attack gets the credit, with every role that used it. */
  function shielded(attack: Attack): Miss | undefined {
    const shields = turns.filter((turn) => abilityOf(turn).effect.shield?.stops(attack, turn));
    const [first] = shields;
    const says = first && abilityOf(first).effect.shield?.says;
    const by = shields.flatMap(({ ability, holders }) =>
      ability === first?.ability ? holders : []
    );
    return says && { says, saves: 'target', by };
  }

  function stopped(attack: Attack): Miss | undefined {
    if (attack.kind === 'certain') return undefined;
    if (traitsAt(game, attack.target).immune)
      return { says: word('story.foil.immune'), saves: 'target', by: [] };
    const shield = attack.kind === 'ordinary' && shielded(attack);
    const earlier = hitOn(attack.target);
    return shield || (earlier && { says: word('story.foil.alreadyHit'), by: earlier.by ?? [] });
  }

  /** Finds a guard who takes the attack, and spends that guard's turn. */
  function guarded({ target, kind }: Attack): Miss | undefined {
    for (const turn of kind === 'ordinary' ? unspent : []) {
      const says = turn.target === target && abilityOf(turn).effect.takesAttack?.says;
      const guard = says && holderAtRisk(turn);
      if (!guard) continue;
      unspent.delete(turn);
      return { says, saves: 'target', by: [guard] };
    }
  }

  /** Spends the target's vest, if they have one left. */
  function stoppedByVest({ target, kind }: Attack): Miss | undefined {
    if (kind !== 'ordinary' || !traitsAt(game, target).vest || vestsUsed.includes(target)) return;
    vestsUsed.push(target);
    return { says: word('story.foil.vest'), saves: 'target', by: [] };
  }

  /** Notes whom an attack hits, and gives the reason if that is not its target. */
  function strike(attack: Attack, turn: TakenTurn): Miss | undefined {
    const { holders: by } = turn;
    if (attack.backfires) {
      const seat = holderAtRisk(turn);
      if (seat) hits.push({ seat, cause: 'backfire', by });
      return { says: word('story.foil.backfired'), by: [] };
    }
    const stop = stopped(attack);
    if (stop) return stop;
    const guard = guarded(attack);
    const vest = guard ? undefined : stoppedByVest(attack);
    if (!vest) hits.push({ seat: guard?.by[0] ?? attack.target, cause: attack.cause, by });
    return guard ?? vest;
  }

  for (const turn of turns) {
    const attack = turn.target && abilityOf(turn).effect.attack?.(game, turn.target, turn);
    if (!attack) continue;
    const miss = typeof attack === 'string' ? { says: attack, by: [] } : strike(attack, turn);
    if (miss) misses.set(turn.role, miss);
  }
  return { hits, misses, vestsUsed };
}
