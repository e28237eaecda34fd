import type { Caller } from '../../../games/azerbaijani/rules/facts';
import { announcement, DUSK, onMove, sleeping, turnOf } from '../parts';
import type { State } from './setup';

type States = Record<string, State>;

const identifying = (role: Caller, target = 'sleeping'): State => ({
  description: 'The host taps who holds this card',
  meta: { ...turnOf(role), name: 'identify', prompt: 'pick', awaits: 'identify' },
  on: { identify: onMove('The host has seen them', target) }
});

/** This turn wakes a role so that the host can see it. With real cards, `learning` records who holds it. */
const call = (caller: Caller, learning: States, known: States, then: string): State => ({
  id: `${caller}-introduced`,
  description:
    Object.keys(known).length > 0
      ? 'They wake, and the host sees them'
      : 'Called only with real cards',
  initial: 'waking',
  states: {
    waking: {
      description: 'Does the host know them already?',
      always: [
        {
          description: 'The host has yet to learn them',
          guard: 'some cards are still unknown',
          target: Object.keys(learning)[0]
        },
        {
          description: 'The tablet dealt their cards',
          target: Object.keys(known)[0] ?? `#${then}-introduced`
        }
      ]
    },
    ...learning,
    ...known,
    sleeping: sleeping(caller, `#${then}-introduced`)
  }
});

const meeting = (caller: Caller, seconds: number): States => ({
  meeting: announcement(
    { ...turnOf(caller), name: 'meet', prompt: 'meet', goesOnAfter: seconds },
    'Their eyes are open',
    'sleeping'
  )
});

const plainCall = (role: Caller, then: string): State =>
  call(role, { identifying: identifying(role) }, meeting(role, 3), then);

const clanHands = {
  don: identifying('don', 'wolf'),
  wolf: identifying('wolf', 'mafiosi'),
  mafiosi: identifying('mafioso')
};

const choosing: State = {
  description: 'The Mayor picks a player to protect for the whole game',
  meta: { ...turnOf('mayor'), name: 'choose', prompt: 'pick', awaits: 'protect' },
  on: {
    protect: onMove('The Mayor has chosen', 'sleeping'),
    skipTurn: onMove('The Mayor has left', 'sleeping')
  }
};

export const introduction: State = {
  description: 'Night 0: the roles are seen, and nobody dies',
  initial: 'dusk',
  states: {
    dusk: announcement(DUSK, 'All close their eyes', 'clan'),
    clan: call('clan', clanHands, meeting('clan', 10), 'commissar'),
    commissar: plainCall('commissar', 'mayor'),
    mayor: call('mayor', { identifying: identifying('mayor', 'choosing') }, { choosing }, 'maniac'),
    maniac: plainCall('maniac', 'traitor'),
    traitor: plainCall('traitor', 'kamikaze'),
    kamikaze: call('kamikaze', { identifying: identifying('kamikaze') }, {}, 'all'),
    morning: {
      id: 'all-introduced',
      entry: 'begin day 1',
      ...announcement(
        { name: 'morning', phase: 'day', prompt: 'announce', goesOnAfter: 0, aside: true },
        'All open their eyes',
        '#day'
      )
    }
  }
};
