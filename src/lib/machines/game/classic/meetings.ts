// The roll call and the meetings, which open the first night. Each calls one role at a time.
import { announcement, onMove, SLEEP } from '../parts';
import type { State } from './setup';

const CALLED = { phase: 'night', eyes: 'caller', inLine: true } as const;

const sleeping = (step: { part?: string } = {}): State => ({
  exit: 'end the turn',
  ...announcement({ ...SLEEP, ...step, inLine: true }, 'They close their eyes', 'asking')
});

export const rollCall: State = {
  description: 'With real cards, the host learns who is who',
  initial: 'asking',
  states: {
    asking: {
      description: 'Does the host know every card?',
      always: [
        {
          description: 'The host has yet to learn some',
          guard: 'some cards are still unknown',
          target: 'identifying',
          actions: 'call the next card'
        },
        { description: 'Every card is known', target: '#meetings' }
      ]
    },
    identifying: {
      description: 'The host taps who holds this card',
      meta: { ...CALLED, name: 'identify', prompt: 'pick', awaits: 'identify' },
      on: { identify: onMove('The host has seen them', 'sleeping') }
    },
    // The last role of the roll call can be the first to meet, and then closes its eyes twice.
    sleeping: sleeping({ part: 'rollCall' })
  }
};

export const meetings: State = {
  id: 'meetings',
  description: 'On night 1, partners see one another',
  entry: 'line up the meetings',
  initial: 'asking',
  states: {
    asking: {
      description: 'Is a meeting due?',
      always: [
        { description: 'The next are called', guard: 'some have yet to meet', target: 'meeting' },
        { description: 'No meeting is left', target: '#night' }
      ]
    },
    meeting: announcement(
      { ...CALLED, name: 'meet', prompt: 'meet', goesOnAfter: 10 },
      'Their eyes are open',
      'sleeping'
    ),
    sleeping: sleeping()
  }
};
