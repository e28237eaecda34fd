import { beginNight } from '../../rules/classic/night';
import { ending } from '../ending';
import { announcement, apply, compose, type Part } from '../parts';
import { day, daybreak, judging } from './day';
import { night } from './night';

const dusk: Part = {
  actions: { 'begin the next night': apply(beginNight) },
  state: {
    entry: 'begin the next night',
    ...announcement({ name: 'dusk' }, 'All sleep for five seconds', 'night')
  }
};

export const classic: Part = compose(
  { description: 'Classic Mafia, for 4 to 30 players' },
  {
    deal: { state: announcement({ name: 'deal' }, 'Each player looks at their card', 'village') },
    village: {
      state: announcement({ name: 'village' }, 'A tap on the village starts the night', 'dusk')
    },
    dusk,
    night,
    dawn: daybreak,
    judging,
    day,
    announcing: {
      state: announcement(
        { name: 'outcome' },
        'The table hears who is out, and sees their role',
        'judging'
      )
    },
    over: ending
  }
);
