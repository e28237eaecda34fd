// A night that is passed round. Nothing leads back to a screen that has been answered.
import { repliesSoFar, roundAt } from '../../flow/round/layout';
import { withProgress } from './changes/progress';
import { takeReply } from './changes/replies';
import { showsOnceSaved } from './changing';
import { shownBy, type TableEvent } from './events';
import { table, type Guards } from './setup';

const isShownAfter = (event: TableEvent, cause: TableEvent['type']): boolean =>
  shownBy(event)?.cause === cause;

export const guards = {
  'a player has left, or is back': ({ event }) =>
    isShownAfter(event, 'moveOrWait') || isShownAfter(event, 'cancelWaitingMove'),
  'the start of the look is on disk': ({ event }) => isShownAfter(event, 'takeTablet'),
  'the reply is on disk': ({ event }) => isShownAfter(event, 'reply'),
  'the reply is on disk, and the player has another screen': ({ context, event }) =>
    isShownAfter(event, 'reply') && !!roundAt(context.shown.value)?.index
} satisfies Guards;

export const actions = {
  'record that a look has begun': showsOnceSaved((game) =>
    withProgress(game, {
      lookOpen: true,
      replies: repliesSoFar(game),
      // The looks of the deal must not pass for scans of tonight's code.
      ...(roundAt(game)?.round === 1 && { looks: {} })
    })
  ),
  'record the reply': showsOnceSaved<'reply'>((game, reply) => takeReply(game, reply, reply.index))
};

export const delays = { 'time to pass the tablet on': 1500 };

export const states = table.extend({ guards, actions, delays }).createStateConfig({
  description: 'The tablet goes round, and the game waits at dusk until all have answered',
  tags: 'round',
  initial: 'handing',
  on: {
    shown: {
      description: "It may now be another player's turn",
      guard: 'a player has left, or is back',
      target: '.handing'
    }
  },
  states: {
    handing: {
      description: 'The screen names who is next, and takes no stray tap',
      after: {
        'time to pass the tablet on': {
          description: 'The tablet has changed hands',
          target: 'handed'
        }
      }
    },
    handed: {
      description: 'The screen waits for that player',
      on: {
        takeTablet: {
          description: 'The player confirms that they have the tablet',
          target: 'opening'
        }
      }
    },
    opening: {
      description: 'The look is saved first, so no pause or reload can hide it',
      entry: 'record that a look has begun',
      on: {
        shown: {
          description: 'They may look',
          guard: 'the start of the look is on disk',
          target: 'reading'
        }
      }
    },
    reading: {
      description:
        "Every screen has the same minimum time, so a real question can't be told from a decoy",
      tags: 'ownScreen',
      after: {
        'the minimum time for a look': { description: 'They may go on', target: 'replying' }
      }
    },
    replying: {
      description: 'A reply is saved before anything follows from it',
      tags: ['ownScreen', 'mayReply'],
      on: {
        reply: { description: 'They confirm', actions: 'record the reply' },
        shown: [
          {
            description: 'Their look goes on',
            guard: 'the reply is on disk, and the player has another screen',
            target: 'reading'
          },
          { description: 'Their look is over', guard: 'the reply is on disk', target: 'handing' }
        ]
      }
    }
  }
});
