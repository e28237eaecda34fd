import { goOn, make, pastPassingSteps } from '../../src/lib/play/changes';
import { stepOf } from '../../src/lib/machines/game';
import { resume } from '../../src/lib/record/liveGame';
import { savedGame } from '../browser/helpers/games';

export const sit = (fields = {}) => pastPassingSteps(resume(savedGame(fields)).live);
export const gameIn = (live) => live.position.snapshot.context.game;
export const stepIn = (live) => stepOf(live.position.snapshot);

/** Goes through every screen of a game, as its moderator would. It stops early if `choose` gives no move. */
export function* screens(live, choose) {
  while (live) {
    yield live;
    const next = goOn(live);
    const move = !next && stepIn(live).awaits && choose(live);
    live = next ?? (move && make(move)(live));
  }
}
