import { announcement, type Part } from './parts';

export const ending: Part = {
  state: {
    description: 'The game is over',
    initial: 'winners',
    states: {
      winners: announcement({ name: 'winners' }, 'The winners are named', 'cards'),
      cards: { type: 'final', description: 'All cards are turned up', meta: { name: 'cards' } }
    }
  }
};
