import type { Setup } from '../../../engine/game';
import { rules } from '../../../games/werewolf';
import { CALLS, callsFor, type Call } from '../../../games/werewolf/rules/calls';
import { wholeDeck } from '../../../games/werewolf/rules/deck';
import { announcement, deal, DUSK, over, village } from '../parts';
import { aftermath, dawn, day, evening } from './day';
import { nightOf } from './night';
import { opening } from './opening';
import { actions, guards, type State } from './setup';

const stateWith = (calls: readonly Call[]): State => ({
  description: 'Werewolf, for 4 to 30 players',
  initial: 'deal',
  states: {
    deal: deal('opening'),
    opening,
    village: village('dusk'),
    dusk: {
      entry: 'begin the next night',
      ...announcement({ ...DUSK, counted: true }, 'All sleep for five seconds', 'night')
    },
    night: nightOf(calls),
    lastMorning: announcement(
      { name: 'lastMorning', phase: 'day', prompt: 'announce' },
      'All wake, and no attack takes effect',
      'over'
    ),
    dawn,
    day,
    aftermath,
    evening,
    over
  }
});

export const werewolf = {
  rules,
  chart: {
    state: stateWith(CALLS),
    guards,
    actions,
    forDeck(setup: Setup) {
      const calls = callsFor(wholeDeck(setup));
      return { key: calls.map(({ caller }) => caller).join(), state: () => stateWith(calls) };
    }
  }
};
