import { beginDay } from '../../rules/azerbaijani/day';
import type { Caller, Role } from '../../rules/game';
import { isFullyDealt } from '../../rules/table';
import { announcement, apply, onDecision, when, type Part, type State } from '../parts';

const REAL_CARDS = 'some cards are still unknown';

const identifying = (role: Role, target: string): State => ({
  description: 'The host taps who holds this card',
  meta: { name: 'identify', caller: role, awaits: 'identify' },
  on: { identify: onDecision('The host has seen them', target) }
});

/** Wakes a caller to be seen. With real cards, `learning` tells the host who they are. */
function call(
  caller: Caller,
  learning: Record<string, State>,
  known: Record<string, State>,
  then: string
): State {
  return {
    description: 'They wake, and the host sees them',
    initial: 'waking',
    states: {
      waking: {
        description: 'Does the host know them already?',
        always: [
          {
            description: 'The host has yet to learn them',
            guard: REAL_CARDS,
            target: Object.keys(learning)[0]
          },
          { description: 'The tablet dealt their cards', target: Object.keys(known)[0] }
        ]
      },
      ...learning,
      ...known,
      sleeping: announcement(
        { name: 'sleep', caller },
        'They close their eyes',
        `#${then}-introduced`
      )
    }
  };
}

const meeting = (caller: Caller): Record<string, State> => ({
  meeting: announcement({ name: 'meet', caller }, 'Their eyes are open', 'sleeping')
});

const plainCall = (role: Role, then: string): State => ({
  id: `${role}-introduced`,
  ...call(role, { identifying: identifying(role, 'sleeping') }, meeting(role), then)
});

const clanHands = {
  don: identifying('don', 'wolf'),
  wolf: identifying('wolf', 'mafiosi'),
  mafiosi: identifying('mafioso', 'sleeping')
};

const pickingWard: State = {
  description: 'The Mayor picks a ward for the whole game',
  meta: { name: 'choose', caller: 'mayor', awaits: 'protect' },
  on: { protect: onDecision('The ward is chosen', 'sleeping') }
};

export const introduction: Part = {
  guards: { [REAL_CARDS]: when((game) => !isFullyDealt(game)) },
  actions: { 'begin day 1': apply(beginDay) },
  state: {
    description: 'Night 0: the roles are seen, and nobody dies',
    initial: 'dusk',
    states: {
      dusk: announcement({ name: 'dusk' }, 'All close their eyes', 'clan'),
      clan: call('clan', clanHands, meeting('clan'), 'commissar'),
      commissar: plainCall('commissar', 'mayor'),
      mayor: {
        id: 'mayor-introduced',
        ...call(
          'mayor',
          { identifying: identifying('mayor', 'choosing') },
          { choosing: pickingWard },
          'maniac'
        )
      },
      maniac: plainCall('maniac', 'traitor'),
      traitor: plainCall('traitor', 'kamikaze'),
      kamikaze: {
        id: 'kamikaze-introduced',
        description: 'Called only with real cards',
        initial: 'waking',
        states: {
          waking: {
            description: 'Does the host know them already?',
            always: [
              {
                description: 'The host has yet to learn them',
                guard: REAL_CARDS,
                target: 'identifying'
              },
              { description: 'The tablet dealt their card', target: '#all-introduced' }
            ]
          },
          identifying: identifying('kamikaze', 'sleeping'),
          sleeping: announcement(
            { name: 'sleep', caller: 'kamikaze' },
            'They close their eyes',
            '#all-introduced'
          )
        }
      },
      morning: {
        id: 'all-introduced',
        entry: 'begin day 1',
        ...announcement({ name: 'morning' }, 'All open their eyes', '#azerbaijani-day')
      }
    }
  }
};
