import { and } from 'xstate';
import { dawn } from '../../rules/azerbaijani/dawn';
import { signalForfeits } from '../../rules/azerbaijani/day';
import { isFullyDealt } from '../../rules/table';
import { ending } from '../ending';
import { announcement, compose, onDecision, resolve, when, type Part, type Test } from '../parts';
import { aftermath } from './aftermath';
import { day } from './day';
import { introduction } from './introduction';
import { night } from './night';

const deal: Part = {
  guards: { 'real cards were dealt': when((game) => !isFullyDealt(game)) },
  state: {
    ...announcement({ name: 'deal' }, 'Each player looks at their card', 'playing'),
    always: {
      description: 'The tablet has no cards to show',
      guard: 'real cards were dealt',
      target: 'playing'
    }
  }
};

const dusk: Part = {
  state: {
    id: 'azerbaijani-dusk',
    ...announcement({ name: 'dusk' }, 'All close their eyes', 'night')
  }
};

const daybreak: Part = {
  actions: { 'resolve the Azerbaijani night': resolve(dawn) },
  state: {
    entry: 'resolve the Azerbaijani night',
    ...announcement({ name: 'news' }, 'All wake, and hear the news', '#azerbaijani-last-acts')
  }
};

const playing = compose(
  {
    description: 'From the introduction to the last death',
    on: {
      signal: [
        onDecision(
          'Their side loses on the spot',
          '.aftermath',
          'a dead clan or town player signals'
        ),
        onDecision("A dead neutral's signal changes nothing")
      ]
    }
  },
  { introduction, day, dusk, night, dawn: daybreak, aftermath }
);

const forfeits: Test = ({ context, event }) =>
  event.type === 'signal' && signalForfeits(context.game, event.by);

export const azerbaijani: Part = compose(
  { description: 'Azerbaijani Mafia, for 8 to 20 players' },
  {
    deal,
    playing: {
      ...playing,
      guards: {
        ...playing.guards,
        'a dead clan or town player signals': and(['the rules allow it', forfeits])
      }
    },
    over: { state: { id: 'azerbaijani-over', ...ending.state } }
  }
);
