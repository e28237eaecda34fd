import { rules } from '../../../games/azerbaijani';
import { announcement, daybreak, deal, DUSK, NEWS, onMove, onMoveIf, over } from '../parts';
import { aftermath } from './aftermath';
import { day } from './day';
import { introduction } from './introduction';
import { night } from './night';
import { actions, guards, type State } from './setup';

const state: State = {
  description: 'Azerbaijani Mafia, for 8 to 20 players',
  initial: 'deal',
  states: {
    deal: deal('playing'),
    playing: {
      description: 'From the introduction to the last death',
      initial: 'introduction',
      on: {
        signal: [
          onMoveIf(
            'a dead clan or town player signals',
            'The side of that player loses at once',
            '.aftermath'
          ),
          onMove("A dead neutral's signal changes nothing")
        ]
      },
      states: {
        introduction,
        day,
        dusk: { id: 'dusk', ...announcement(DUSK, 'All close their eyes', 'night') },
        night,
        daybreak: daybreak('dawn'),
        dawn: {
          entry: 'resolve the night',
          ...announcement(NEWS, 'All wake, and hear the news', '#last-acts')
        },
        aftermath
      }
    },
    over
  }
};

export const azerbaijani = { rules, chart: { state, guards, actions } };
