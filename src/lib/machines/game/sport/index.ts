import { rules } from '../../../games/sport';
import { announcement, deal, DUSK, onMove, onMoveIf, over } from '../parts';
import { dawn, day } from './day';
import { introduction } from './introduction';
import { night } from './night';
import { actions, guards, type State } from './setup';

const deciding = onMoveIf('it ends the game', 'The removal decides the game', 'stopped');

const state: State = {
  description: 'Sport Mafia, for ten players and a judge',
  initial: 'playing',
  states: {
    playing: {
      description: 'From the deal to the last words. A foul leaves the step as it is',
      initial: 'deal',
      on: {
        foul: [deciding, onMove('The third costs a speech, and the fourth removes')],
        expel: [deciding, onMove('A grave foul removes at once')],
        forfeit: onMove('Their side loses on the spot', 'stopped')
      },
      states: {
        deal: {
          ...deal('introduction'),
          always: {
            description: 'The tablet has no cards to show',
            guard: 'some cards are still unknown',
            target: 'introduction'
          }
        },
        introduction,
        day,
        dusk: { id: 'dusk', ...announcement(DUSK, 'All close their eyes', 'night') },
        night,
        dawn
      }
    },
    stopped: announcement(
      { name: 'stopped', phase: 'day', prompt: 'announce' },
      'The judge stops the game, and says why',
      'over'
    ),
    over
  }
};

export const sport = { rules, chart: { state, guards, actions } };
