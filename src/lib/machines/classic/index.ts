import { rules } from '../../games/classic';
import { announcement, deal, DUSK, OUTCOME, over } from '../parts';
import { dawn, day, judging } from './day';
import { night } from './night';
import { actions, guards, type State } from './setup';

const state: State = {
  description: 'Classic Mafia, for 4 to 30 players',
  initial: 'deal',
  states: {
    deal: deal('village'),
    village: announcement(
      { name: 'village', phase: 'day', prompt: 'village' },
      'A tap on the village starts the night',
      'dusk'
    ),
    dusk: {
      entry: 'begin the next night',
      ...announcement({ ...DUSK, counted: true }, 'All sleep for five seconds', 'night')
    },
    night,
    dawn,
    judging,
    day,
    announcing: announcement(OUTCOME, 'The table hears who is out, and sees their role', 'judging'),
    over
  }
};

export const classic = { rules, chart: { state, guards, actions } };
