import { seeded } from '../../src/lib/engine/chance';
import { stepOf } from '../../src/lib/machines/game';
import { applyChange } from '../../src/lib/machines/session/changes';
import { recordOf, resume } from '../../src/lib/record/liveGame';
import { pastPassingSteps } from '../../src/lib/views/pace';
import { savedGame } from '../helpers/games';

export const sit = (fields = {}) => pastPassingSteps(resume(savedGame(fields)).live);
export const gameIn = (live) => live.position.snapshot.context.game;
export const stepIn = (live) => stepOf(live.position.snapshot);
export const reloaded = (live) =>
  resume(JSON.parse(JSON.stringify(recordOf(live, '2026-01-01T00:00:00Z')))).live;

export const change =
  (type, fields = {}) =>
  (live) =>
    applyChange(live, { type, ...fields }, seeded(0));
export const goOn = change('play.next');
export const goBack = change('play.back');
export const takeBack = change('play.undo');
export const makeAgain = change('play.redo');
export const confirm = change('play.confirm');
export const make = (move) => change('play.move', { move });
export const tap = (seat) => change('play.tap', { seat });
export const countHands = (seat, hands) => change('play.hands', { seat, hands });
export const countLook = (seat, again) => change('play.look', { seat, again });

/** Goes through every screen of a game, as its moderator would. It stops early if `choose` gives no move. */
export function* screens(live, choose) {
  while (live) {
    yield live;
    const next = goOn(live);
    const move = !next && stepIn(live).awaits && choose(live);
    live = next ?? (move && make(move)(live));
  }
}
