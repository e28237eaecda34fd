import { assign, fromPromise, sendParent, setup, type ActorRefFrom } from 'xstate';
import { marksOn, withMarks, type Mark } from '../../record/marks';
import type { SavedGame } from '../../record/record';
import type { Device } from '../shared/device';
import { Hidden } from '../shared/hidden';

const WRITE_TIMEOUT_MS = 1000;
const MAX_WRITE_TIMEOUT_MS = 16_000;
const RETRY_DELAY_MS = 2000;

/** A request to save one state of the game. Tickets count up, so the answer to one also answers all earlier ones. */
export interface SaveRequest {
  readonly ticket: number;
  readonly record: Hidden<SavedGame>;
}

export type SaverReport =
  /** The request is on disk, or is kept in memory for now. `marks` include any that another window has left. */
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
  /** The newest request, and the one being written, which may be older. */
  readonly latest: SaveRequest;
  readonly writing: SaveRequest;
  readonly timeout: number;
  /** The session has closed the game, so no more requests will come. */
  readonly isClosing: boolean;
  /** An earlier saver could not write this game, so it is only in memory. */
  readonly isOnlyInMemory: boolean;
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
    input: {} as { device: Device; revision: number; first: SaveRequest; isOnlyInMemory: boolean },
    events: {} as
      ({ type: 'save' } & SaveRequest) | { type: 'close' } | { type: 'mark'; mark: Mark },
    tags: {} as 'busy' | 'behind'
  },
  actors: { write },
  delays: {
    'the write timeout': ({ context }) => context.timeout,
    'the retry delay': RETRY_DELAY_MS
  },
  guards: {
    'another window has written the game': (_, written: Written) => written === null,
    'a newer save is waiting': ({ context }) => context.latest !== context.writing,
    'the game was only in memory': ({ context }) => context.isOnlyInMemory,
    'the game has been closed': ({ context }) => context.isClosing
  },
  actions: {
    'queue the save': assign(({ event }) =>
      event.type === 'save' ? { latest: { ticket: event.ticket, record: event.record } } : {}
    ),
    'add the mark to the queued save': assign(({ context: { latest }, event }) => {
      const record = latest.record.value;
      const marks = [...marksOn(record), ...(event.type === 'mark' ? [event.mark] : [])];
      return { latest: { ...latest, record: new Hidden(withMarks(record, marks)) } };
    }),
    'take the newest queued save': assign(({ context }) => ({ writing: context.latest })),
    'remember that the game is closed': assign({ isClosing: true }),
    'remember the stored revision': assign(({ context }, written: Written) => ({
      revision: written?.revision ?? context.revision
    })),
    'report the save as written': sendParent(
      ({ context, self }, written: Written): SaverReport => ({
        type: 'saved',
        saver: self.id,
        ticket: context.writing.ticket,
        marks: written?.marks ?? []
      })
    ),
    'let the game go on unsaved': sendParent(({ context, self }): SaverReport => ({
      type: 'saved',
      saver: self.id,
      ticket: context.latest.ticket,
      marks: []
    })),
    'keep a copy in memory': ({ context }) =>
      context.device.store.hold(context.latest.record.value, context.revision),
    'drop the copy in memory': ({ context }) =>
      context.device.store.release(context.latest.record.value.id),
    // Without this, every write to a disk that is only slow would time out.
    'double the write timeout': assign(({ context }) => ({
      timeout: Math.min(context.timeout * 2, MAX_WRITE_TIMEOUT_MS)
    })),
    'reset the write timeout': assign({ timeout: WRITE_TIMEOUT_MS }),
    'report that another window has the game': sendParent(({ self }): SaverReport => ({
      type: 'superseded',
      saver: self.id
    })),
    'turn the unsaved moves into a game of their own': assign(
      ({ context: { latest, device } }) => ({
        revision: 0,
        isClosing: true,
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
    'report that the saver has finished': sendParent(({ self }): SaverReport => ({
      type: 'saverDone',
      saver: self.id
    }))
  }
});

const outputOf = ({ event }: { event: { output: Written } }): Written => event.output;
const isSuperseded = { type: 'another window has written the game', params: outputOf } as const;
const afterWrite = [
  { type: 'remember the stored revision', params: outputOf },
  { type: 'report the save as written', params: outputOf }
] as const;

const writeAttempt = (description: string, onFailure: string) =>
  chart.createStateConfig({
    description,
    tags: 'busy',
    entry: 'take the newest queued save',
    invoke: {
      src: 'write',
      input: ({ context }) => context,
      onDone: [
        {
          description: 'This window must not overwrite the game',
          guard: isSuperseded,
          target: '#superseded'
        },
        { description: 'The game is on disk', target: 'saved', actions: afterWrite }
      ],
      onError: { description: 'The write has failed', target: onFailure }
    },
    after: { 'the write timeout': { description: 'The write has timed out', target: '#behind' } }
  });

/** Writes one game, for one window. If writing fails, the game goes on from memory while the saver keeps trying. */
export const saverMachine = chart.createMachine({
  id: 'saver',
  description: 'Writes one game, for one window',
  context: ({ input: { device, revision, first, isOnlyInMemory } }) => ({
    device,
    isOnlyInMemory,
    revision,
    latest: first,
    writing: first,
    timeout: WRITE_TIMEOUT_MS,
    isClosing: false
  }),
  initial: 'starting',
  states: {
    starting: {
      description: 'Is the game only in memory?',
      always: [
        {
          description: 'The game was closed before it could be saved',
          guard: 'the game was only in memory',
          target: 'behind'
        },
        { description: 'The game was just loaded or dealt', target: 'keepingUp' }
      ]
    },
    keepingUp: {
      description: 'Each save is confirmed once it is on disk',
      initial: 'writing',
      on: {
        save: { description: 'The game has changed', actions: 'queue the save' },
        close: {
          description: 'The game is closed',
          actions: 'remember that the game is closed'
        }
      },
      states: {
        writing: writeAttempt('The game is being written to disk', 'retrying'),
        retrying: writeAttempt('The write is tried again on a new connection', '#behind'),
        saved: {
          description: 'The write has succeeded',

          always: [
            {
              description: 'There is more to write',
              guard: 'a newer save is waiting',
              target: 'writing'
            },
            {
              description: 'The last save is written',
              guard: 'the game has been closed',
              target: '#closed'
            }
          ]
        }
      }
    },
    behind: {
      id: 'behind',
      description: 'Writing fails, so the game goes on from memory and a warning shows',
      tags: 'behind',
      entry: ['keep a copy in memory', 'let the game go on unsaved'],
      initial: 'catchingUp',
      on: {
        save: {
          description: 'The game has changed',
          actions: ['queue the save', 'keep a copy in memory', 'let the game go on unsaved']
        },
        mark: {
          description: 'The closed game is exported, which leaves a mark',
          actions: ['add the mark to the queued save', 'keep a copy in memory']
        },
        close: {
          description: 'The game is closed',
          actions: 'remember that the game is closed'
        }
      },
      states: {
        catchingUp: {
          description: 'The write is tried again',
          entry: 'take the newest queued save',
          invoke: {
            src: 'write',
            input: ({ context }) => context,
            onDone: [
              {
                description: 'Another window has the game, but not these moves',
                guard: isSuperseded,
                target: 'copying'
              },
              { description: 'The game is on disk', target: 'caughtUp', actions: afterWrite }
            ],
            onError: { description: 'The write has failed', target: 'waitingToRetry' }
          },
          after: {
            'the write timeout': {
              description: 'The write has timed out',
              target: 'waitingToRetry'
            }
          }
        },
        waitingToRetry: {
          description: 'The saver waits before trying again',
          entry: 'double the write timeout',
          after: { 'the retry delay': { description: 'Time to try again', target: 'catchingUp' } }
        },
        copying: {
          description: 'The moves are kept as an abandoned game',
          entry: [
            'report that another window has the game',
            'drop the copy in memory',
            'turn the unsaved moves into a game of their own',
            'keep a copy in memory'
          ],
          always: { description: 'The copy has its own id', target: 'catchingUp' }
        },
        caughtUp: {
          description: 'Did the game change during the write?',
          always: [
            {
              description: 'There is more to write',
              guard: 'a newer save is waiting',
              target: 'catchingUp',
              actions: 'keep a copy in memory'
            },
            {
              description: 'The disk is up to date',
              target: '#saver.keepingUp.saved',
              actions: ['drop the copy in memory', 'reset the write timeout']
            }
          ]
        }
      }
    },
    superseded: {
      id: 'superseded',
      description: 'Another window has written the game',
      entry: 'report that another window has the game',
      always: { description: 'Every move that was shown is on disk', target: 'closed' }
    },
    closed: {
      id: 'closed',
      type: 'final',
      description: 'There is nothing more to write',
      entry: 'report that the saver has finished'
    }
  }
});

export type Saver = ActorRefFrom<typeof saverMachine>;
