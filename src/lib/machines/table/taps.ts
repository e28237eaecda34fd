// The guards and actions with which the states of tasks.ts give a tap its meaning.
import { and, stateIn } from 'xstate';
import type { Move } from '../../engine/moves';
import { isPrivate, isSecret } from '../../engine/step';
import { lastWordsOwedTo } from '../../flow/condemned';
import { wouldReopenVote } from '../../flow/conduct';
import { moveOfNobody } from '../../flow/leavers';
import { nominationBy, nominationOf, targetsAt, taskAt, type Task } from '../../flow/task';
import { mayGoBack, mayRedo } from '../../flow/undo';
import { countAt, shortlistAt } from '../../flow/votes';
import { wayOf } from '../../flow/ways';
import { HOSTED } from '../../flow/ways/hosted';
import { PASSED_ROUND } from '../../flow/ways/passedRound';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { dealAgain, swapCards, swapChairs } from './changes/cards';
import {
  askForDoubleVote,
  clearCount,
  enterHands,
  giveLastWords,
  keepPicks,
  pickNobody,
  setDoubleVote,
  setWarnings,
  toggleCounted,
  toggleOtherChoice,
  togglePick,
  toggleSuspect
} from './changes/entries';
import { endUnansweredCall } from './changes/leavers';
import {
  answerMove,
  awaitedMove,
  correctVote,
  countedVote,
  foulMove,
  isLegalNow,
  lastMomentMove,
  makeMove,
  moveByLot,
  moveFinishedBy,
  pickedMove
} from './changes/moves';
import { withProgress } from './changes/progress';
import { endSpeeches, goBack, goOn, redoChange, skipToMove, undoChange } from './changes/steps';
import { appliesAtAnyStep, showsAtOnce, showsOnceSaved } from './changing';
import { seatOf, type TableEvent } from './events';
import { noticeOfMove, noticeOfRedo, noticeOfUndo } from './notice';
import { hasVoice, stepShown, table, type Args, type TableContext } from './setup';

const onShown =
  (test: (live: LiveGame) => boolean) =>
  ({ context }: Args): boolean =>
    test(context.shown.value);

function canBePicked({ context, event }: Args): boolean {
  const seat = seatOf(event);
  return !!seat && !!targetsAt(context.shown.value, context.voter)?.includes(seat);
}

export const guards = {
  'the step asks for': ({ context }: Args, { task }: { task: Task }): boolean =>
    taskAt(context.shown.value) === task,
  'the step no longer asks for': ({ context }: Args, { task }: { task: Task }): boolean =>
    taskAt(context.shown.value) !== task,
  'the seat can be picked': canBePicked,
  'the step is hidden from the host': and([
    stateIn('#noSecrets'),
    ({ context }: Args) => isSecret(stepShown(context))
  ]),
  // A host's night pick needs no confirmation, because eyes stay closed and undo can take a slip back unseen.
  "the tap finishes a host's night pick": (args: Args): boolean => {
    const [live, seat] = [args.context.shown.value, seatOf(args.event)];
    const isHostsNight = wayOf(live) === HOSTED && isPrivate(stepIn(live));
    return isHostsNight && (!seat || canBePicked(args)) && !!moveFinishedBy(live, seat);
  },
  'the move is legal now': ({ context: { game }, event }: Args): boolean =>
    event.type === 'move' && isLegalNow(game.value, event.move),
  'the move would reopen the vote': ({ context, event }: Args): boolean =>
    event.type === 'move' && wouldReopenVote(context.shown.value, event.move),
  'the seat can be given a foul': ({ context: { game }, event }: Args): boolean => {
    const move = foulMove(game.value, seatOf(event) ?? 0);
    return !!move && isLegalNow(game.value, move);
  },
  'that player has voted': ({ context, event }: Args): boolean =>
    !!nominationBy(context.shown.value, seatOf(event)),
  'their vote is the one being corrected': ({ context, event }: Args): boolean =>
    context.voter === seatOf(event),
  'the voice will be needed tonight': ({ context }: Args): boolean =>
    stepShown(context).prompt === 'deal' &&
    hasVoice(context) &&
    wayOf(context.shown.value) !== PASSED_ROUND,
  'the vote that counts twice is not known': ({ context: { game } }: Args): boolean =>
    countAt(game.value).needsDoubleVote,
  'last words come before the verdict': onShown((live) => !!lastWordsOwedTo(live)),
  'the step waits for a move': onShown((live) => !!stepIn(live).awaits),
  'the game holds with the chairs swapped': ({ context: { game }, event }: Args): boolean =>
    event.type === 'swapChairs' && !!swapChairs(game.value, event),
  'there is something to undo': onShown((live) => !!undoChange(live)),
  'there is something to redo': onShown(mayRedo),
  'there is a step to go back to': onShown(mayGoBack)
};

/** An action that runs one move through the game's chart. */
const moveAction = <Type extends TableEvent['type']>(
  move: (game: LiveGame, event: TableEvent & { type: Type }, context: TableContext) => Move | null
) =>
  showsOnceSaved<Type>(
    (game, event, context) => makeMove(game, move(game, event, context)),
    noticeOfMove
  );

export const actions = {
  'go to the next speaker or step': showsAtOnce(goOn),
  'end the turn with nobody picked': showsOnceSaved(endUnansweredCall),
  'go back a speaker or step': showsAtOnce(goBack),
  'skip to the move': showsAtOnce(skipToMove),
  'end the speeches': showsAtOnce(endSpeeches),
  'remember that all eyes are closed': showsAtOnce((game) =>
    withProgress(game, { asleepAgain: true })
  ),
  'undo the last change': showsOnceSaved(undoChange, noticeOfUndo),
  'redo the change': showsOnceSaved(redoChange, noticeOfRedo),

  'select or deselect the seat': showsAtOnce<'tapSeat'>((game, { seat }) => togglePick(game, seat)),
  'select nobody': showsAtOnce(pickNobody),
  'clear the pick on the ribbon': showsAtOnce<'tapRibbon'>((game, { count }) =>
    keepPicks(game, count)
  ),
  'turn the other choice on or off': showsAtOnce(toggleOtherChoice),
  'add or remove the suspect': showsAtOnce<'tapSeat'>((game, { seat }) =>
    toggleSuspect(game, seat)
  ),
  'count this player next': showsAtOnce<'tapSeat'>((game, { seat }) => toggleCounted(game, seat)),
  'enter the number of hands': showsAtOnce<'countHands'>((game, { seat, hands }) =>
    enterHands(game, seat, hands)
  ),
  'set the vote that counts twice': showsAtOnce((game, event) =>
    setDoubleVote(game, seatOf(event))
  ),
  'ask for the vote that counts twice': showsAtOnce(askForDoubleVote),
  'clear the count': showsAtOnce(clearCount),
  'set the warnings': showsAtOnce<'setWarnings'>((game, { seat, count }) =>
    setWarnings(game, seat, count)
  ),
  'give the last words': showsOnceSaved(giveLastWords),

  'make the move': moveAction<'move'>((_, { move }) => move),
  'make the move that the tap finishes': moveAction((game, event) =>
    moveFinishedBy(game, seatOf(event))
  ),
  'make the selected move': moveAction((game) => pickedMove(game)),
  'make the selected move, or pick nobody': moveAction(lastMomentMove),
  'make the move of nobody': moveAction(({ position }) => moveOfNobody(position.snapshot)),
  'make the move by lot': moveAction((game, _, { device }) => moveByLot(game, device.draw)),
  'make the move of that answer': moveAction<'tapAnswer'>((game, { index }) =>
    answerMove(game, index)
  ),
  'record the nomination': moveAction((game, event) => nominationOf(game, seatOf(event))),
  'record the suspects': moveAction((game) => awaitedMove(game, { seats: shortlistAt(game) })),
  'record the vote': moveAction(countedVote),
  'record the hands for the motion': moveAction<'countMotion'>((game, { hands }) =>
    awaitedMove(game, { hands })
  ),
  'record the foul': appliesAtAnyStep<'giveFoul'>(
    (game, { seat }) => makeMove(game, foulMove(game, seat)),
    noticeOfMove
  ),
  'correct the vote': showsOnceSaved((game, event, { voter }) =>
    correctVote(game, voter, seatOf(event))
  ),

  'shuffle the cards': showsOnceSaved((game, _, { device }) => dealAgain(game, device.draw)),
  'swap the chairs': showsOnceSaved<'swapChairs'>(
    (game, { seats, withCards }) => swapChairs(game, { seats, withCards }),
    (_before, _after, { seats }) => ({
      done: { says: 'chairs.swapped', of: { says: 'did.names', seats } }
    })
  ),
  'swap the cards': showsOnceSaved<'swapCards'>(
    (game, { seats }) => swapCards(game, seats),
    (_before, _after, { seats }) => ({
      done: { says: 'seat.swapped', of: { says: 'did.names', seats } }
    })
  ),

  'start correcting that vote': table.assign(({ event }) => ({ voter: seatOf(event) })),
  'stop correcting a vote': table.assign({ voter: null }),
  "start the player's look": table.raise(({ event }) => ({
    type: 'look',
    seat: seatOf(event) ?? 0,
    again: false
  })),
  'start the sound check': table.raise({ type: 'soundCheck' }),
  "open the seat's menu": table.emit(({ event }) => ({
    type: 'seatMenu',
    seat: seatOf(event) ?? 0
  }))
};
