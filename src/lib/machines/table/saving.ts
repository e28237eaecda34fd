// The region that keeps the promise never to lose a game: a move is on disk before its result shows.
import { withTimer } from '../../flow/timer';
import { recordOf } from '../../record/liveGame';
import type { SaveRequest } from '../saver';
import { Hidden } from '../shared/hidden';
import { withOtherMarks } from './changes/running';
import { changeSilently } from './changing';
import { table, type Guards, type TableContext } from './setup';

/** The request that saves the game as it is now, with what is left on its timer. */
export function nextSaveRequest({ game, timer, device, ticket }: TableContext): SaveRequest {
  const record = recordOf(withTimer(game.value, timer, device.now()), device.timestamp());
  return { ticket: ticket + 1, record: new Hidden(record) };
}

export const saveAction = table.enqueueActions(({ context, enqueue }) => {
  const order = nextSaveRequest(context);
  enqueue.sendTo(context.saver, { type: 'save', ...order });
  enqueue.assign({ ticket: order.ticket });
});

export const guards = {
  'the change waits for the disk': ({ event }) => event.type === 'changed' && event.waitsForDisk,
  'the awaited save is confirmed': ({ context, event }) =>
    event.type === 'saved' && event.ticket >= context.awaitedTicket
} satisfies Guards;

export const actions = {
  'save the game': saveAction,
  'make the screen wait for the save': table.assign(({ context }) => ({
    awaitedTicket: context.ticket
  })),
  'show the changes': table.enqueueActions(({ context, enqueue }) => {
    enqueue.assign({ shown: context.game, unshown: [] });
    for (const shown of context.unshown) enqueue.raise(shown);
  }),
  "take in other windows' marks": table.assign(({ context, event }) =>
    changeSilently(context, (live) =>
      withOtherMarks(live, event.type === 'saved' ? event.marks : [])
    )
  )
};

const saveFirst = {
  description: 'A move, a look or a mark is saved before it shows',
  guard: 'the change waits for the disk',
  actions: ['save the game', 'make the screen wait for the save']
} as const;

export const states = table.extend({ guards, actions }).createStateConfig({
  description: 'A move is on disk before its result shows',
  initial: 'upToDate',
  on: {
    markedElsewhere: {
      description: 'Another window has left a mark, which a save will fetch',
      actions: 'save the game'
    },
    saved: { description: 'The saver answers', actions: "take in other windows' marks" }
  },
  states: {
    upToDate: {
      description: 'The screen shows the game as it is',
      on: {
        changed: [
          { ...saveFirst, target: 'waiting' },
          {
            description: 'A step, a selection or a count has changed',
            actions: ['save the game', 'show the changes']
          }
        ]
      }
    },
    waiting: {
      description: 'The screen waits for the disk, two seconds at most for each write',
      tags: 'saving',
      on: {
        changed: [
          saveFirst,
          { description: 'A step, a selection or a count has changed', actions: 'save the game' }
        ],
        saved: {
          description: 'The game is on disk, or is kept in memory',
          guard: 'the awaited save is confirmed',
          target: 'upToDate',
          actions: ["take in other windows' marks", 'show the changes']
        }
      }
    }
  }
});
