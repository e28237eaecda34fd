import type { Actor, SnapshotFrom } from 'xstate';
import { liveOf } from './context';
import { floor } from './floor';
import { nudge } from './nudge';
import type { Found } from './opening';
import { changes, cover, notice, timer } from './regions';
import { screen } from './screen';
import { chart } from './setup';

const found = ({ event }: { event: { output: Found } }): Found => event.output;
const open = {
  description: 'A game is asked for',
  target: 'opening',
  actions: 'note the request'
} as const;
const standDown = [
  'wake any sleepers',
  'note that it is elsewhere',
  'let the saver finish'
] as const;

/** One window's table. It lives outside the screens, so no navigation can end a game. */
export const sessionMachine = chart.createMachine({
  id: 'session',
  description: "One window's table",
  context: ({ input: device }) => ({
    device,
    request: null,
    obstacle: null,
    game: null,
    papers: null,
    savers: [],
    ticket: 0,
    pending: null,
    queue: [],
    timer: null,
    notice: null,
    holder: null,
    wantsAllRolesAtNight: false
  }),
  on: {
    superseded: { description: 'A saver has lost its game', actions: 'forget the saver' },
    saverDone: { description: 'A saver has finished', actions: 'forget the saver' },
    giveUp: { description: 'A game is being erased', actions: 'give up saving it' }
  },
  initial: 'empty',
  states: {
    empty: { description: 'No game is on the table', on: { open } },
    opening: {
      description: 'It is read, checked and replayed',
      tags: 'opening',
      invoke: {
        src: 'find the game',
        input: ({ context: { device, request } }) => ({
          device,
          request: request ?? { id: '', how: 'open', tapped: false }
        }),
        onDone: [
          {
            description: 'It is missing, damaged or in another window',
            guard: { type: 'something is in the way', params: found },
            target: 'barred',
            actions: { type: 'note what is in the way', params: found }
          },
          {
            description: 'It replays',
            target: 'seated',
            actions: { type: 'set the table', params: found }
          }
        ]
      },
      on: {
        open: { ...open, reenter: true },
        leave: { description: 'It is no longer wanted', target: 'empty' }
      }
    },
    barred: { description: 'The cover says what is in the way', on: { open } },
    seated: {
      type: 'parallel',
      description: 'A game is on the table, with its actor and its saver',
      tags: 'seated',
      invoke: {
        src: 'lock',
        input: ({ context }) => ({ device: context.device, id: liveOf(context).record.id })
      },
      on: {
        open: [
          { description: 'It is this game', guard: 'it is on the table already' },
          { ...open, actions: ['save', 'let the saver finish', 'note the request'] }
        ],
        leave: {
          description: 'It is put away, or abandoned',
          target: 'leaving',
          actions: ['save', 'let the saver finish']
        },
        lockLost: {
          description: 'Another window takes it',
          target: 'superseded',
          actions: standDown
        },
        superseded: [
          {
            description: "Another window's last save came between the read and the claim",
            guard: 'it came too late to claim it',
            target: 'opening',
            actions: 'forget the saver'
          },
          {
            description: 'Another window has written it',
            guard: 'it is our saver',
            target: 'superseded',
            actions: [...standDown, 'forget the saver']
          }
        ]
      },
      // A notice comes first, so that it is said before the scene that follows it.
      states: { notice, cover, screen, changes, floor, timer, nudge }
    },
    superseded: { description: 'Only one window may run a game', on: { open } },
    leaving: {
      description: 'The last save',
      tags: 'opening',
      on: {
        open,
        saved: {
          description: 'It is saved, or held in memory',
          guard: 'it answers the last order',
          target: 'empty'
        },
        superseded: {
          description: 'Another window has written it',
          guard: 'it is our saver',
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
