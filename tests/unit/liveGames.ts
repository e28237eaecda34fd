import { createActor, fromCallback } from 'xstate';
import { advanceToScreen } from '../../src/lib/flow/skipping';
import { stepOf } from '../../src/lib/machines/game';
import { Hidden } from '../../src/lib/machines/shared/hidden';
import { tableMachine } from '../../src/lib/machines/table';
import { countLook as countALook } from '../../src/lib/machines/table/changes/cards';
import { makeMove } from '../../src/lib/machines/table/changes/moves';
import { goOn as goOnAStep } from '../../src/lib/machines/table/changes/steps';
import { recordOf, resume } from '../../src/lib/record/liveGame';
import { standIn } from '../../src/lib/simulation/standIn';
import { savedGame } from '../helpers/games';

export const sit = (fields = {}) => advanceToScreen(resume(savedGame(fields)).live);
export const gameIn = (live) => live.position.snapshot.context.game;
export const stepIn = (live) => stepOf(live.position.snapshot);
export const reloaded = (live) =>
  resume(JSON.parse(JSON.stringify(recordOf(live, '2026-01-01T00:00:00Z')))).live;

const idle = fromCallback(() => {});
/** The table's own chart, with no disk, voice or clock round it. */
const bareTable = tableMachine.provide({
  actors: { moderator: idle },
  actions: {
    'save the game': () => {},
    'apply the settings, and mark a resume that could leak': () => {},
    'show the changes': () => {}
  }
});
const STOPPED_CLOCK = { now: () => 0, setTimeout() {}, clearTimeout() {} };

/** The game after a table has been sent one event, with a host's step uncovered. `null` if nothing changed. */
export const change =
  (type, fields = {}) =>
  (live) => {
    const game = new Hidden(live);
    const input = { device: standIn(STOPPED_CLOCK, 0), saver: null, game, startsAtOnce: true };
    const table = createActor(bareTable, { input, clock: STOPPED_CLOCK }).start();
    table.send({ type: 'saved', ticket: 1, marks: [] });
    table.send({ type: 'showStepSecret' });
    table.send({ type, ...fields });
    const after = table.getSnapshot().context.game;
    table.stop();
    return after === game ? null : after.value;
  };

// Whole games are played through these two, so they go straight to what the table's actions call.
export const goOn = goOnAStep;
export const make = (move) => (live) => makeMove(live, move);

export const goBack = change('back');
export const takeBack = change('undo');
export const makeAgain = change('redo');
export const confirm = change('confirm');
export const tap = (seat) => change('tapSeat', { seat });
export const countHands = (seat, hands) => change('countHands', { seat, hands });
export const countLook = (seat, again) => (live) => countALook(live, seat, again);

/** Goes through every screen of a game, as its moderator would. It stops early if `choose` gives no move. */
export function* screens(live, choose) {
  while (live) {
    yield live;
    const next = goOn(live);
    const move = !next && stepIn(live).awaits && choose(live);
    live = next ?? (move && make(move)(live));
  }
}
