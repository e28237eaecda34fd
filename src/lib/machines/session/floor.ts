import { chart } from './setup';

/** The save says whose turn it is, so the state follows each change, and undo and a reload too. */
export const floor = chart.createStateConfig({
  description: 'Turns to speak that a table gives by habit',
  initial: 'giving',
  on: { changed: { description: 'The floor may have passed', target: '.giving' } },
  states: {
    giving: {
      description: 'Who has the floor?',
      always: [
        {
          description: 'The count is in',
          guard: 'the vote waits for last words',
          target: 'condemned'
        },
        {
          description: 'They come first',
          guard: "one of the night's dead speaks",
          target: 'nightsDead'
        },
        { description: 'Then the living', guard: 'the speeches go round', target: 'speeches' },
        { description: 'Nobody, by habit', target: 'open' }
      ]
    },
    open: { description: 'The step is the game’s own' },
    nightsDead: { description: 'Last words, before the day’s talk', tags: 'nightsDead' },
    speeches: { description: 'Each living player in turn' },
    condemned: { description: 'Last words, before the card is shown', tags: 'condemned' }
  }
});
