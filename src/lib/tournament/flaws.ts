import { fault, type Fault } from '../engine/faults';
import { shownName } from '../record/names';
import type { Flaw } from './reader';

/** A flaw as one sentence, which says where it is. `say` puts a fault into the reader's language. */
export function flawText(flaw: Flaw, say: (fault: Fault) => string): string {
  const { stage, game, move } = flaw;
  const reason = say(flaw.fault);
  if (stage === undefined) return reason;
  const values = { stage: shownName(stage), game: game ?? 0, move: (move ?? 0) + 1, reason };
  if (!game) return say(fault('inStage', values));
  return say(fault(typeof move === 'number' ? 'inMove' : 'inGame', values));
}
