import { rules } from '../../../games/sport';
import { announcement, deal, DUSK, onMove, onMoveIf, over } from '../parts';
import { dawn, day } from './day';
import { introduction } from './introduction';
import { night } from './night';
import { actions, guards, type State } from './setup';

const deciding = onMoveIf(
  'the move is legal and ends the game',
  'The removal decides the game',
  'stopped'
);

const state: State = {
  description: 'Sport Mafia, for ten players and a judge',
  initial: 'playing',
  states: {
    playing: {
      description: 'A foul can be given at any step, and the game stays on that step',
      initial: 'deal',
      on: {
        foul: [deciding, onMove('A third foul costs a speech, and a fourth removes the player')],
        expel: [deciding, onMove('A grave foul removes the player at once')],
        forfeit: onMove('The side of that player loses at once', 'stopped')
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
