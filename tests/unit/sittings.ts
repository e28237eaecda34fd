import { goOn, make, pastPassingSteps } from '../../src/lib/live/changes';
import { stepOf } from '../../src/lib/machines/game';
import { resume } from '../../src/lib/record/sitting';
import { savedGame } from '../browser/helpers/games';

export const sit = (fields = {}) => pastPassingSteps(resume(savedGame(fields)).sitting);
export const gameIn = (sitting) => sitting.position.snapshot.context.game;
export const stepIn = (sitting) => stepOf(sitting.position.snapshot);

/** Goes through every screen of a game, as its moderator would. It stops early if `choose` gives no move. */
export function* screens(sitting, choose) {
  while (sitting) {
    yield sitting;
    const next = goOn(sitting);
    const move = !next && stepIn(sitting).awaits && choose(sitting);
    sitting = next ?? (move && make(move)(sitting));
  }
}
