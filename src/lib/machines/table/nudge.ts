// The region that tells idle players with no host what to tap. It handles no tap itself, because a button is enabled whenever
// some state would take its event.
import { and, not, stateIn } from 'xstate';
import { say } from '../../engine/line';
import { wayOf } from '../../flow/ways';
import type { Key } from '../../messages/keys';
import { table, type Args, type TableContext } from './setup';

/** A speech is not idleness, whether its clock runs or the table has stopped it. */
const tipFor = ({ shown, timer }: TableContext): Key | null =>
  timer?.left ? null : wayOf(shown.value).tip(shown.value);

const isWaitingForTap = and([
  stateIn('#playing'),
  stateIn('#seats'),
  ({ context }: Args) => !!tipFor(context)
]);

export const guards = {
  'the game waits for a tap': isWaitingForTap,
  'the game waits for no tap': not(isWaitingForTap)
};

export const delays = { 'a long wait': 40_000 };

export const states = table.extend({ guards, delays }).createStateConfig({
  description: 'With no host, an idle table is told what to tap',
  initial: 'resting',
  states: {
    resting: {
      description: 'It is night, a clock runs, or there is a host',
      always: {
        description: 'The players must tap',
        guard: 'the game waits for a tap',
        target: 'attending'
      }
    },
    attending: {
      id: 'attending',
      description: 'The game waits for the players',
      initial: 'patient',
      always: {
        description: 'The game goes on by itself, or is paused',
        guard: 'the game waits for no tap',
        target: 'resting'
      },
      on: { shown: { description: 'Somebody has tapped', target: '#attending', reenter: true } },
      states: {
        patient: {
          description: 'The players may be talking',
          after: { 'a long wait': { description: 'Nobody has tapped', target: 'nudged' } }
        },
        nudged: {
          description: 'The tip is said once, and its caption stays',
          tags: 'nudged',
          invoke: {
            src: 'say',
            input: ({ context }) => ({
              device: context.device,
              lines: say(tipFor(context) ?? false)
            })
          }
        }
      }
    }
  }
});
