import { randomSetup } from '../../scripts/simulate/random';
import { canBePassedRound } from '../../src/lib/engine/capabilities/passedRound';
import { targetsOf } from '../../src/lib/engine/moves';
import { roundAt } from '../../src/lib/flow/round/layout';
import { previewNight } from '../../src/lib/flow/round/preview';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { roundScreenView } from '../../src/lib/views/roundScreen';

/** The reply on this screen of a player who wants these moves made tonight. A hunch names whoever comes first. */
export function replyFor(live, moves) {
  const { done, seat } = roundAt(live);
  const { question } = roundScreenView(live, done);
  const call = previewNight(live).calls.find(({ screens }) => screens.get(seat)?.includes(done));
  if (!call) return { seat: question?.targets[0] ?? null, other: false };
  const { awaits, caller } = call.step;
  const move = moves.find(({ type, role = caller }) => type === awaits && role === caller);
  const named = targetsOf(move, rulesOf(live.record).moves[awaits]);
  return {
    seat: named[call.screens.get(seat).indexOf(done)] ?? null,
    other: move.heal === true || !!move.cure || move.tell === false
  };
}

/** A random deal that can be played with the device passed round. */
export function passableSetup(id, players, draw) {
  const setup = randomSetup(id, players, draw);
  return canBePassedRound(rulesOf(setup), setup) ? setup : passableSetup(id, players, draw);
}
