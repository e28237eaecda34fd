import { stepOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../rules';
import type { Card, Seat, Secret } from '../rules/game';
import { isPick, mayPickNobody, type Decision, type DecisionType } from '../rules/moves';
import { cardOf, living } from '../rules/table';

/** What is asked of whoever is picking. */
export interface Choice {
  /** `null` in the turn of a role that is secretly dead, whose screen must look like any other. */
  readonly type: DecisionType | null;
  readonly targets: readonly Seat[];
  /** How many players must be picked. */
  readonly count: number;
  readonly mayPickNobody: boolean;
  readonly mayCatch: boolean;
}

function countAt(snapshot: GameSnapshot): number {
  const { game } = snapshot.context;
  const { awaits, caller } = stepOf(snapshot);
  if (awaits === 'pair') return 2;
  if (awaits !== 'identify' || !caller || caller === 'clan') return 1;
  return rulesOf(game).deckFor(game.roles.length)[caller] ?? 1;
}

export function choiceAt(snapshot: GameSnapshot): Choice {
  const { game } = snapshot.context;
  const { awaits = null } = stepOf(snapshot);
  const targets = awaits ? rulesOf(game).targets(game, awaits) : living(game);
  return {
    type: awaits,
    targets,
    count: countAt(snapshot),
    mayPickNobody: !awaits || mayPickNobody(awaits),
    mayCatch: snapshot.can({ type: 'catch', target: targets[0] ?? 0 })
  };
}

/** The secret of this step, for the eyes of those whom it concerns. */
export function secretAt(snapshot: GameSnapshot): Secret | null {
  const { game } = snapshot.context;
  const { name, caller } = stepOf(snapshot);
  if (name === 'mourning' || name === 'lovers') return rulesOf(game).whisper(game);
  const answers = name === 'answer' || name === 'publish' || name === 'meet';
  return answers && caller ? rulesOf(game).answer(game, caller) : null;
}

/** What one player reads when the tablet goes round: the secret, if it is theirs. */
export function whisperTo(snapshot: GameSnapshot, seat: Seat): Secret | null {
  const secret = secretAt(snapshot);
  return secret?.seats.includes(seat) ? secret : null;
}

export const ownCard = (snapshot: GameSnapshot, seat: Seat): Card =>
  cardOf(snapshot.context.game, seat);

/** The decision that these picks make. `null` if they are too few, or nobody is there to decide. */
export function decisionOf(
  snapshot: GameSnapshot,
  picks: readonly Seat[],
  sawPeek = false
): Decision | null {
  const { awaits, caller } = stepOf(snapshot);
  const [first, second] = picks;
  if (awaits === 'identify' && caller && caller !== 'clan')
    return { type: awaits, role: caller, seats: picks };
  if (awaits === 'pair') return first && second ? { type: awaits, seats: [first, second] } : null;
  if (sawPeek) return first ? { type: 'catch', target: first } : null;
  if (awaits && mayPickNobody(awaits)) return { type: awaits, target: first ?? null };
  return awaits && isPick(awaits) && first ? { type: awaits, target: first } : null;
}
