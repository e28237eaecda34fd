import { targetsOf } from '../../src/lib/engine/moves';
import { rulesOf } from '../../src/lib/machines/ruleSets';
import { passedLook } from '../../src/lib/views/passedLook';
import { passedNight } from '../../src/lib/views/passedNight';
import { roundAt } from '../../src/lib/views/passing';

/** The reply on this screen of a player who wants these moves made tonight. A hunch names whoever comes first. */
export function replyFor(live, moves) {
  const { done, seat } = roundAt(live);
  const { question } = passedLook(live, done);
  const call = passedNight(live).calls.find(({ spots }) => spots.get(seat)?.includes(done));
  if (!call) return { seat: question?.targets[0] ?? null, other: false };
  const { awaits, caller } = call.step;
  const move = moves.find(({ type, role = caller }) => type === awaits && role === caller);
  const named = targetsOf(move, rulesOf(live.record).moves[awaits]);
  return {
    seat: named[call.spots.get(seat).indexOf(done)] ?? null,
    other: move.heal === true || move.tell === false
  };
}
