import type { Seat } from '../engine/game';
import { targetsOf, type Move } from '../engine/moves';
import { roleIn } from '../engine/ruleSet';
import { isSecret, type Phase } from '../engine/step';
import { stepOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import { stepKey, type LiveGame } from '../record/liveGame';
import { advanceToMove, gameAt, rewind } from '../record/position';
import { hasLeft, leaversIn } from '../flow/leavers';
import { speechesAt } from '../flow/speeches';

/** One thing that somebody did, in words that the whole table may read. */
export interface Done {
  readonly says: Key;
  /** For `{names}`, `{by}`, `{count}` and `{what}`. */
  readonly seats?: readonly Seat[];
  readonly by?: Seat;
  readonly count?: number;
  readonly what?: Key;
}

function moveDone({ position }: LiveGame, move: Move): Done {
  const rules = rulesOf(position.setup);
  const step = stepOf(position.snapshot);
  const seats = targetsOf(move);
  const undone = rules.moves[move.type]?.undone;
  if (undone) return { says: undone, by: move.by };
  if (move.type === 'declare') return { says: 'did.declare' };
  if (rules.moves[move.type]?.conduct) {
    const [seat = 0] = move.by ? [move.by] : seats;
    const same = (other: Move): boolean =>
      Object.entries(other).every(([field, value]) => Reflect.get(move, field) === value);
    return {
      says: 'did.conduct',
      seats: [seat],
      what: rules.view.conduct(seat).find((each) => same(each.move))?.name
    };
  }
  // Whom a secret choice named stays secret.
  if (isSecret(step))
    return {
      says: step.caller ? 'did.choice' : 'did.secretChoice',
      what: roleIn(rules, step.caller)?.name
    };
  if (move.tally) return { says: 'did.vote' };
  if (move.by) return { says: seats.length > 0 ? 'did.nominate' : 'did.pass', by: move.by, seats };
  if (move.seats) return { says: 'did.shortlist' };
  return seats.length > 0 ? { says: 'did.pick', seats } : { says: 'did.pickNobody' };
}

/** What was done to get from one screen to the next. */
export function whatWasDone(earlier: LiveGame, later: LiveGame): Done {
  const [before, after] = [earlier.position, later.position];
  const names = ({ record }: LiveGame): string => record.players.map(({ name }) => name).join('\n');
  if (names(earlier) !== names(later)) return { says: 'chairs.did' };
  if (later.progress.past.at(-1)?.edit) return { says: 'did.slip' };
  const move = after.moves.at(-1);
  if (move && (after.moves.length > before.moves.length || move.type !== before.moves.at(-1)?.type))
    return moveDone(earlier, move);
  const corrected = after.moves.find((each, index) => each.target !== before.moves[index]?.target);
  if (corrected) return { says: 'did.correct', by: corrected.by };
  const [was, is] = [earlier.progress, later.progress];
  const left = leaversIn(later).filter((seat) => !hasLeft(earlier, seat));
  if (left.length > 0) return { says: 'did.conduct', seats: left, what: 'conduct.left' };
  // The move may be one that only a host may know of.
  if (was.waitingMoves.length !== is.waitingMoves.length && stepKey(before) === stepKey(after))
    return { says: 'did.tap' };
  const warned = Object.keys({ ...was.warnings, ...is.warnings }).find(
    (seat) => was.warnings[seat] !== is.warnings[seat]
  );
  if (warned) return { says: 'did.warning', seats: [Number(warned)] };
  if (!was.condemned !== !is.condemned) return { says: 'did.speech' };
  if (speechesAt(earlier) && stepKey(before) === stepKey(after)) return { says: 'did.speech' };
  if (gameAt(before).roles.some((role, index) => role !== gameAt(after).roles[index]))
    return { says: 'did.swap' };
  if (stepKey(before) !== stepKey(after))
    return {
      says: after.stepsSinceMove.length < before.stepsSinceMove.length ? 'did.back' : 'did.next'
    };

  const { hands } = later.progress;
  const counted = Object.keys(hands).find((seat) => hands[seat] !== earlier.progress.hands[seat]);
  if (counted) return { says: 'did.hands', seats: [Number(counted)], count: hands[counted] };
  if (Object.keys(hands).length < Object.keys(earlier.progress.hands).length)
    return { says: 'did.recount' };
  return { says: stepOf(after.snapshot).prompt === 'shortlist' ? 'did.listing' : 'did.tap' };
}

export interface PastMove {
  readonly done: Done;
  readonly round: number;
  readonly phase: Phase;
}

/** A past move, with its secret: whose it was, whom it named, and when. It is for a host alone. */
export function pastMove(live: LiveGame, index: number): PastMove {
  const move = live.position.moves[index] ?? { type: '' };
  const position = advanceToMove(rewind(live.position, index), move);
  const { phase, caller } = stepOf(position.snapshot);
  const role = roleIn(rulesOf(position.setup), caller);
  const seats = targetsOf(move);
  const done: Done = role
    ? { says: seats.length > 0 ? 'did.rolePick' : 'did.choice', what: role.name, seats }
    : moveDone({ ...live, position }, move);
  return { done, round: gameAt(position).round, phase };
}
