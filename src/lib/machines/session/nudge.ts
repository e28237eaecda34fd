import { say } from '../../engine/line';
import { tipAt } from '../../views/tips';
import { liveOf } from './context';
import { chart } from './setup';

const afresh = { description: 'Somebody has tapped', target: '#attending', reenter: true } as const;

/** It listens to no tap itself, so that it makes no button seem to be of use. */
export const nudge = chart.createStateConfig({
  description: 'With no host, an idle table is told what to tap',
  initial: 'resting',
  states: {
    resting: {
      description: 'It is night, a clock runs, or there is a host',
      always: {
        description: 'Only a tap leads on',
        guard: 'it is up to the table',
        target: 'attending'
      }
    },
    attending: {
      id: 'attending',
      description: 'The table has the next move',
      initial: 'patient',
      always: {
        description: 'No tap is wanted now',
        guard: 'nothing is asked of the table',
        target: 'resting'
      },
      on: { changed: afresh },
      states: {
        patient: {
          description: 'They may be talking',
          after: { 'a lull': { description: 'Nobody has tapped', target: 'nudged' } }
        },
        nudged: {
          description: 'It is said once, and its caption stays',
          tags: 'nudged',
          invoke: {
            src: 'say a word',
            input: ({ context }) => ({
              device: context.device,
              lines: say(tipAt(liveOf(context)) ?? false)
            })
          }
        }
      }
    }
  }
});
