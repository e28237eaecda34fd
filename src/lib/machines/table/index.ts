import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { timerAt } from '../../flow/timer';
import { renameSeat } from './changes/cards';
import { leaveMark } from './changes/running';
import { cancelWaitingMove, makeOrKeepMove } from './changes/waitingMoves';
import { appliesAtAnyStep } from './changing';
import { table } from './setup';

import * as cover from './cover';
import * as notice from './notice';
import * as nudge from './nudge';
import * as saving from './saving';
import * as screen from './screen';
import * as tasks from './tasks';
import * as timer from './timer';
import * as way from './way';

/** The session sends the first save, which claims the game for this window. The table's saves are numbered after it. */
export const FIRST_TICKET = 1;

const chart = table.extend({
  guards: {
    ...cover.guards,
    ...tasks.guards,
    ...way.guards,
    ...screen.guards,
    ...saving.guards,
    ...timer.guards,
    ...notice.guards,
    ...nudge.guards
  },
  actions: {
    ...cover.actions,
    ...tasks.actions,
    ...way.actions,
    ...screen.actions,
    ...saving.actions,
    ...timer.actions,
    ...notice.actions,
    'leave the mark': appliesAtAnyStep<'leaveMark'>(
      (game, { mark }) => leaveMark(game, mark),
      (_before, _after, { mark }) => ({
        line: { say: mark === 'handover' ? 'say.handover' : 'say.gate' }
      })
    ),
    'make the move, or keep it for the morning': appliesAtAnyStep<'moveOrWait'>(
      (game, { move }) => makeOrKeepMove(game, move),
      notice.noticeOfMoveOrWait
    ),
    'cancel the waiting move': appliesAtAnyStep<'cancelWaitingMove'>((game, { move }) =>
      cancelWaitingMove(game, move)
    ),
    'change the name on the seat': appliesAtAnyStep<'renameSeat'>((game, { seat, player }) =>
      renameSeat(game, seat, player.value)
    )
  },
  delays: {
    ...cover.delays,
    ...tasks.delays,
    ...screen.delays,
    ...timer.delays,
    ...notice.delays,
    ...nudge.delays
  }
});

/**
 * Owns one game for as long as it is on the table. Every tap comes here, the active state says what it
 * means, and an action runs the game's chart once. The result is saved, and then shown.
 */
export const tableMachine = chart.createMachine({
  id: 'table',
  description: 'One game, for as long as it is on the table',
  context: ({ input }) => ({
    ...input,
    shown: input.game,
    unshown: [],
    ticket: FIRST_TICKET,
    awaitedTicket: FIRST_TICKET,
    timer: timerAt(input.game.value, input.device.preferences()),
    notice: null,
    holder: null,
    offeredKey: null,
    voter: null,
    wantsAllRolesAtNight: false
  }),
  initial: 'open',
  states: {
    open: {
      type: 'parallel',
      description: 'Each region looks after one thing',
      on: {
        leaveMark: { description: 'Somebody has opened the secrets', actions: 'leave the mark' },
        moveOrWait: {
          description: 'A move is asked for that only the open day can take',
          actions: 'make the move, or keep it for the morning'
        },
        cancelWaitingMove: {
          description: 'The move is no longer wanted',
          actions: 'cancel the waiting move'
        },
        renameSeat: {
          description: 'A name is corrected, or a substitute sits down',
          actions: 'change the name on the seat'
        }
      },
      // A notice comes first, so that it is said before the scene that follows it.
      states: {
        notice: notice.states,
        cover: cover.states,
        way: way.states,
        screen: screen.states,
        saving: saving.states,
        timer: timer.states,
        nudge: nudge.states
      }
    }
  },
  options: { maxIterations: 100 }
});

export type Table = ActorRefFrom<typeof tableMachine>;
export type TableSnapshot = SnapshotFrom<typeof tableMachine>;
