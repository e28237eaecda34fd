import type { Actor, SnapshotFrom } from 'xstate';
import type { Found } from './opening';
import { chart, openedIn } from './setup';

const found = ({ event }: { event: { output: Found } }): Found => event.output;
const errorOf = ({ event }: { event: { error: unknown } }): unknown => event.error;
const open = {
  description: 'A game is asked for',
  target: 'opening',
  actions: 'remember which game is asked for'
} as const;
const putAway = ['save the game for the last time', 'let the saver finish'] as const;
const yieldToOtherWindow = [
  'wake any sleepers',
  'remember that another window has the game',
  'let the saver finish'
] as const;
const forwardToTable = {
  guard: "the report is about the table's game",
  actions: 'pass the event to the table'
} as const;

/** Opens games in one window, one at a time. It lives outside the screens, so no navigation can end a game. */
export const sessionMachine = chart.createMachine({
  id: 'session',
  description: 'Opens games in one window, one at a time',
  context: ({ input: device }) => ({
    device,
    request: null,
    obstacle: null,
    opened: null,
    savers: [],
    saversMade: 0,
    lastTicket: 0
  }),
  on: {
    superseded: {
      description: "Another window has written a saver's game",
      actions: 'forget the saver'
    },
    saverDone: { description: 'A saver has finished', actions: 'forget the saver' },
    giveUp: { description: 'A game is being erased', actions: 'stop saving that game' }
  },
  initial: 'empty',
  states: {
    empty: { description: 'No game is on the table', on: { open } },
    opening: {
      description: 'The game is read, checked and replayed',
      tags: 'opening',
      invoke: {
        src: 'find the game',
        input: ({ context: { device, request } }) => ({
          device,
          request: request ?? { id: '', how: 'open', tapped: false }
        }),
        onDone: [
          {
            description: 'The game is missing, damaged or in another window',
            guard: { type: "the game can't be opened", params: found },
            target: 'barred',
            actions: { type: "remember why the game can't be opened", params: found }
          },
          {
            description: 'The game replays without error',
            target: 'seated',
            actions: { type: 'start a saver for the game', params: found }
          }
        ]
      },
      on: {
        open: { ...open, reenter: true },
        leave: { description: 'The game is no longer wanted', target: 'empty' }
      }
    },
    barred: { description: "The screen says why the game can't be opened", on: { open } },
    seated: {
      description: 'The table has the game, and this window holds its lock',
      tags: 'seated',
      invoke: [
        {
          src: 'lock',
          input: ({ context }) => ({ device: context.device, id: openedIn(context).id })
        },
        {
          id: 'table',
          src: 'table',
          input: ({ context }) => {
            const { game, saver } = openedIn(context);
            return { device: context.device, game, saver, startsAtOnce: !!context.request?.tapped };
          },
          onError: {
            description: 'The table has thrown an error, and the saver has all that it showed',
            target: 'empty',
            actions: ['let the saver finish', { type: 'report the fault', params: errorOf }]
          }
        }
      ],
      on: {
        saved: { ...forwardToTable, description: 'The saver answers' },
        markedElsewhere: {
          description: 'Another window has left a mark',
          actions: 'pass the event to the table'
        },
        open: [
          {
            description: 'Resume is tapped on another page',
            guard: 'that game is on the table already',
            actions: 'resume the game if a tap asked for it'
          },
          { ...open, actions: [...putAway, 'remember which game is asked for'] }
        ],
        leave: {
          description: 'The game is put away, or abandoned',
          target: 'leaving',
          actions: putAway
        },
        lockLost: {
          description: 'Another window takes the game',
          target: 'superseded',
          actions: yieldToOtherWindow
        },
        superseded: [
          {
            description: "Another window's last save came between the read and the claim",
            guard: 'the game was not yet claimed',
            target: 'opening',
            actions: 'forget the saver'
          },
          {
            description: 'Another window has written the game',
            guard: "the report is about the table's game",
            target: 'superseded',
            actions: [...yieldToOtherWindow, 'forget the saver']
          }
        ]
      },
      initial: 'claiming',
      states: {
        claiming: {
          id: 'claiming',
          description: 'The first save makes the game this window’s',
          tags: 'opening',
          on: {
            saved: {
              ...forwardToTable,
              description: 'The game is on disk, or is kept in memory',
              target: 'claimed',
              actions: [forwardToTable.actions, 'stop offering a damaged original']
            }
          }
        },
        claimed: { description: 'No other window may write the game' }
      }
    },
    superseded: { description: 'Only one window may run a game', on: { open } },
    leaving: {
      description: 'The last save is being written',
      tags: 'opening',
      on: {
        open,
        saved: {
          description: 'The game is on disk, or is kept in memory',
          guard: 'the last save is confirmed',
          target: 'empty'
        },
        superseded: {
          description: 'Another window has written the game',
          guard: "the report is about the table's game",
          target: 'empty',
          actions: 'forget the saver'
        }
      }
    }
  },
  options: { maxIterations: 100 }
});

export type Session = Actor<typeof sessionMachine>;
export type SessionSnapshot = SnapshotFrom<typeof sessionMachine>;
