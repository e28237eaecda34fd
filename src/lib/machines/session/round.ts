import { chart } from './setup';

/** Nothing leads back to a screen that has been answered. A pause leads to the cover of the look under way. */
export const round = chart.createStateConfig({
  description: 'The tablet goes round, and the game rests at dusk until all have answered',
  initial: 'handing',
  always: {
    description: 'The moves are made, in waking order',
    guard: 'no round is under way',
    target: '#everyone'
  },
  states: {
    handing: {
      description: 'The cover names who is next, and no stray tap lifts it',
      after: { 'time to pass it on': { description: 'It has changed hands', target: 'handed' } }
    },
    handed: {
      description: 'It waits for them',
      on: {
        takeTablet: {
          description: 'They say that it is they',
          guard: 'the cover is up',
          target: 'opening',
          actions: 'note whose it is'
        }
      }
    },
    opening: {
      description: 'It is saved first, so no pause or reload can hide it',
      entry: 'note the opening',
      on: {
        changed: {
          description: 'It is on disk',
          guard: 'the opening is on disk',
          target: 'reading'
        }
      }
    },
    reading: {
      description: 'A real question takes no longer than a hunch',
      tags: 'ownScreen',
      after: { 'the least look': { description: 'They may go on', target: 'replying' } }
    },
    replying: {
      id: 'replying',
      description: 'A reply is saved before anything follows from it',
      tags: ['ownScreen', 'mayReply'],
      on: {
        changed: [
          {
            description: 'They have another screen',
            guard: 'the same look goes on',
            target: 'reading'
          },
          { description: 'Their look is over', guard: 'a reply is in', target: 'handing' }
        ]
      }
    }
  }
});
