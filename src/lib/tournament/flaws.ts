import { fault, type Fault } from '../engine/faults';
import { shownName } from '../record/names';
import type { RoundFaults } from './attendance';
import type { Flaw } from './reader';
import type { Tournament } from './tournament';

/** A flaw as one sentence, which says where it is. `say` puts a fault into the reader's language. */
export function flawText(flaw: Flaw, say: (fault: Fault) => string): string {
  const { stage, game, move } = flaw;
  const reason = say(flaw.fault);
  if (stage === undefined) return game ? say(fault('inListedGame', { game, reason })) : reason;
  const values = { stage: shownName(stage), game: game ?? 0, move: (move ?? 0) + 1, reason };
  if (!game) return say(fault('inStage', values));
  return say(fault(typeof move === 'number' ? 'inMove' : 'inGame', values));
}

/** All that is wrong with a round's seats, after its stage and number. */
export const roundText = (
  { stages }: Tournament,
  { stage, round, faults }: RoundFaults,
  say: (fault: Fault) => string
): string =>
  say(
    fault('inRound', {
      stage: shownName(stages[stage]?.name ?? ''),
      round,
      reason: faults.map(say).join(' ')
    })
  );
