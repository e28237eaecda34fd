// With real cards, the host calls one role at a time and taps who holds it.
import { announcement, onMove, SLEEP } from './parts';

/** The caller of such a step is whoever is first in line. */
export const IN_LINE = { phase: 'night', eyes: 'caller', inLine: true } as const;

export const sleepingInLine = (step: { part?: string } = {}) =>
  ({
    exit: 'end the turn',
    ...announcement({ ...SLEEP, ...step, inLine: true }, 'They close their eyes', 'asking')
  }) as const;

export const rollCall = (target: string) =>
  ({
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
          { description: 'Every card is known', target }
        ]
      },
      identifying: {
        description: 'The host taps who holds this card',
        meta: { ...IN_LINE, name: 'identify', prompt: 'pick', awaits: 'identify' },
        on: { identify: onMove('The host has seen them', 'sleeping') }
      },
      // The last role of the roll call can be the first to meet, and then closes its eyes twice.
      sleeping: sleepingInLine({ part: 'rollCall' })
    }
  }) as const;
