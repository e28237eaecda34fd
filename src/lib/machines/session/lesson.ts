import { chart } from './setup';

/** A screen of the deal. Like the sound check it changes nothing in the game, and is never saved. */
export const lesson = chart.createStateConfig({
  description: 'Everyone, at “how to play”',
  on: {
    close: { description: 'It is over, or skipped', target: '#everyone' },
    changed: {
      description: 'The game has gone on',
      guard: 'the step has changed',
      target: '#everyone'
    }
  }
});
