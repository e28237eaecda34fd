import type { Setup } from '../../../engine/game';
import { SAMPLE_ROLE } from '../../../engine/capabilities/ownRoles';
import { rules } from '../../../games/classic';
import { idsIn } from '../../../games/classic/rules/cards';
import { turnsFor, turnsOf, type Turn } from '../../../games/classic/rules/turns';
import { word } from '../../../games/classic/words';
import { announcement, deal, DUSK, openingDay, over, village } from '../parts';
import { rollCall } from '../rollCall';
import { aftermath, dawn, day } from './day';
import { meetings } from './meetings';
import { nightOf } from './night';
import { actions, guards, type State } from './setup';

const stateWith = (turns: readonly Turn[]): State => ({
  description: 'Classic Mafia, for 4 to 30 players',
  initial: 'deal',
  states: {
    deal: deal('openingDay'),
    openingDay: openingDay(word('day.endTalk'), 'village'),
    village: village('dusk'),
    dusk: {
      entry: 'begin the next night',
      ...announcement({ ...DUSK, counted: true }, 'All sleep for five seconds', 'rollCall')
    },
    rollCall: rollCall('#meetings'),
    meetings,
    night: nightOf(turns),
    dawn,
    day,
    aftermath,
    over
  }
});

/** The whole library, and one role that stands for any of a table's own. */
const everyRole = {
  customRoles: [{ id: SAMPLE_ROLE, name: SAMPLE_ROLE, side: 'town', ability: 'point' }]
};

export const classic = {
  rules,
  chart: {
    state: stateWith(turnsFor(everyRole, idsIn(everyRole))),
    guards,
    actions,
    forDeck(setup: Setup) {
      const turns = turnsOf(setup);
      return { key: JSON.stringify(turns), state: () => stateWith(turns) };
    }
  }
};
