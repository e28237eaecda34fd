import { assign, fromPromise, sendParent, setup, type ActorRefFrom } from 'xstate';
import { marksOn, withMarks, type Mark } from '../../record/marks';
import type { SavedGame } from '../../record/record';
import type { Device } from '../shared/device';
import { Hidden } from '../shared/hidden';

/** In milliseconds. */
const PATIENCE = 1000;
const MOST_PATIENCE = 16_000;
const REST = 2000;

/** One state of the game to be written. Tickets rise, so one answer stands for all before it. */
export interface Order {
  readonly ticket: number;
  readonly record: Hidden<SavedGame>;
}

export type SaverReport =
  /** The order is on disk, or can't be for now. `marks` include any that another window has left. */
  | {
      readonly type: 'saved';
      readonly saver: string;
      readonly ticket: number;
      readonly marks: readonly Mark[];
    }
  | { readonly type: 'superseded'; readonly saver: string }
  | { readonly type: 'saverDone'; readonly saver: string };

interface Context {
  readonly device: Device;
  readonly revision: number;
  /** The newest order, and the one being written, which may be older. */
  readonly latest: Order;
  readonly writing: Order;
  readonly patience: number;
  /** The session has put the game away, so no more orders will come. */
  readonly isLast: boolean;
  /** It takes over from a saver that was behind. */
  readonly isHeld: boolean;
}

type Written = { readonly revision: number; readonly marks: readonly Mark[] } | null;

const write = fromPromise<Written, Context>(
  async ({ input: { device, writing, revision }, signal }) => {
    const row = await device.store.write(
      writing.record.value,
      { writer: device.windows.self, revision },
      signal
    );
    return row && { revision: row.revision, marks: marksOn(row.record) };
  }
);

const chart = setup({
  types: {
    context: {} as Context,
    input: {} as { device: Device; revision: number; first: Order; isHeld: boolean },
    events: {} as ({ type: 'save' } & Order) | { type: 'close' } | { type: 'mark'; mark: Mark },
    tags: {} as 'busy' | 'behind'
  },
  actors: { write },
  delays: { patience: ({ context }) => context.patience, rest: REST },
  guards: {
    'another window has written the game': (_, written: Written) => written === null,
    'a newer order waits': ({ context }) => context.latest !== context.writing,
    'the game was only in memory': ({ context }) => context.isHeld,
    'no more orders will come': ({ context }) => context.isLast
  },
  actions: {
    'take the order': assign(({ event }) =>
      event.type === 'save' ? { latest: { ticket: event.ticket, record: event.record } } : {}
    ),
    'add the mark to the newest order': assign(({ context: { latest }, event }) => {
      const record = latest.record.value;
      const marks = [...marksOn(record), ...(event.type === 'mark' ? [event.mark] : [])];
      return { latest: { ...latest, record: new Hidden(withMarks(record, marks)) } };
    }),
    'start on the newest order': assign(({ context }) => ({ writing: context.latest })),
    'note that no more orders will come': assign({ isLast: true }),
    'note the revision': assign(({ context }, written: Written) => ({
      revision: written?.revision ?? context.revision
    })),
    'report the order as saved': sendParent(({ context, self }, written: Written): SaverReport => ({
      type: 'saved',
      saver: self.id,
      ticket: context.writing.ticket,
      marks: written?.marks ?? []
    })),
    'let the table go on unsaved': sendParent(({ context, self }): SaverReport => ({
      type: 'saved',
      saver: self.id,
      ticket: context.latest.ticket,
      marks: []
    })),
    'keep a copy in memory': ({ context }) =>
      context.device.store.hold(context.latest.record.value, context.revision),
    'drop the copy in memory': ({ context }) =>
      context.device.store.release(context.latest.record.value.id),
    // Or a merely slow disk would never be written at all.
    'give the next write longer': assign(({ context }) => ({
      patience: Math.min(context.patience * 2, MOST_PATIENCE)
    })),
    'give writes the usual time': assign({ patience: PATIENCE }),
    'tell the session to stand down': sendParent(({ self }): SaverReport => ({
      type: 'superseded',
      saver: self.id
    })),
    'turn the unsaved moves into a game of their own': assign(
      ({ context: { latest, device } }) => ({
        revision: 0,
        isLast: true,
        latest: {
          ...latest,
          record: new Hidden<SavedGame>({
            ...latest.record.value,
            id: device.newId(),
            status: 'abandoned'
          })
        }
      })
    ),
    'report that the work is done': sendParent(({ self }): SaverReport => ({
      type: 'saverDone',
      saver: self.id
    }))
  }
});

const outputOf = ({ event }: { event: { output: Written } }): Written => event.output;
const isSuperseded = { type: 'another window has written the game', params: outputOf } as const;
const noteWritten = [
  { type: 'note the revision', params: outputOf },
  { type: 'report the order as saved', params: outputOf }
] as const;

const attempt = (description: string, onFailure: string) =>
  chart.createStateConfig({
    description,
    tags: 'busy',
    entry: 'start on the newest order',
    invoke: {
      src: 'write',
      input: ({ context }) => context,
      onDone: [
        {
          description: 'This window may never write it again',
          guard: isSuperseded,
          target: '#superseded'
        },
        { description: 'It is on disk', target: 'saved', actions: noteWritten }
      ],
      onError: { description: 'The write has failed', target: onFailure }
    },
    after: { patience: { description: 'The write hangs, and is given up', target: '#behind' } }
  });

/** Writes one game, for one window. When the store fails, the game goes on and this catches up. */
export const saverMachine = chart.createMachine({
  id: 'saver',
  description: 'Writes one game, for one window',
  context: ({ input: { device, revision, first, isHeld } }) => ({
    device,
    isHeld,
    revision,
    latest: first,
    writing: first,
    patience: PATIENCE,
    isLast: false
  }),
  initial: 'starting',
  states: {
    starting: {
      description: 'Where did the game come from?',
      always: [
        {
          description: 'It was put away unsaved',
          guard: 'the game was only in memory',
          target: 'behind'
        },
        { description: 'From the disk, or from the deal', target: 'keepingUp' }
      ]
    },
    keepingUp: {
      description: 'Each order is answered once it is on disk',
      initial: 'writing',
      on: {
        save: { description: 'The game has changed', actions: 'take the order' },
        close: {
          description: 'The game is put away',
          actions: 'note that no more orders will come'
        }
      },
      states: {
        writing: attempt('The record, its summary and the game played last', 'retrying'),
        retrying: attempt('Once more, on a new connection', '#behind'),
        saved: {
          description: 'The disk has all that it was given',

          always: [
            {
              description: 'There is more to write',
              guard: 'a newer order waits',
              target: 'writing'
            },
            {
              description: 'The work is done',
              guard: 'no more orders will come',
              target: '#closed'
            }
          ]
        }
      }
    },
    behind: {
      id: 'behind',
      description: 'The game goes on from memory, under a notice',
      tags: 'behind',
      entry: ['keep a copy in memory', 'let the table go on unsaved'],
      initial: 'catchingUp',
      on: {
        save: {
          description: 'The game has changed',
          actions: ['take the order', 'keep a copy in memory', 'let the table go on unsaved']
        },
        mark: {
          description: 'A game that is put away is exported',
          actions: ['add the mark to the newest order', 'keep a copy in memory']
        },
        close: {
          description: 'The game is put away',
          actions: 'note that no more orders will come'
        }
      },
      states: {
        catchingUp: {
          description: 'Another try',
          entry: 'start on the newest order',
          invoke: {
            src: 'write',
            input: ({ context }) => context,
            onDone: [
              {
                description: 'Another window has the game, but not these moves',
                guard: isSuperseded,
                target: 'copying'
              },
              { description: 'It is on disk', target: 'caughtUp', actions: noteWritten }
            ],
            onError: { description: 'The write has failed', target: 'resting' }
          },
          after: {
            patience: { description: 'The write hangs, and is given up', target: 'resting' }
          }
        },
        resting: {
          description: 'The disk is left alone for a moment',
          entry: 'give the next write longer',
          after: { rest: { description: 'Time to try again', target: 'catchingUp' } }
        },
        copying: {
          description: 'The moves are kept as an abandoned game',
          entry: [
            'tell the session to stand down',
            'drop the copy in memory',
            'turn the unsaved moves into a game of their own',
            'keep a copy in memory'
          ],
          always: { description: 'It has a new id', target: 'catchingUp' }
        },
        caughtUp: {
          description: 'Has the game moved meanwhile?',
          always: [
            {
              description: 'There is more to write',
              guard: 'a newer order waits',
              target: 'catchingUp',
              actions: 'keep a copy in memory'
            },
            {
              description: 'The disk has it all',
              target: '#saver.keepingUp.saved',
              actions: ['drop the copy in memory', 'give writes the usual time']
            }
          ]
        }
      }
    },
    superseded: {
      id: 'superseded',
      description: 'Another window has written the game',
      entry: 'tell the session to stand down',
      always: { description: 'Nothing shown is lost', target: 'closed' }
    },
    closed: {
      id: 'closed',
      type: 'final',
      description: 'Nothing more to write',
      entry: 'report that the work is done'
    }
  }
});

export type Saver = ActorRefFrom<typeof saverMachine>;
