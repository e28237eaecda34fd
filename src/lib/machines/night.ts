import { and, stateIn } from 'xstate';
import { rulesOf } from '../rules';
import type { Caller, Game, RulesId } from '../rules/game';
import { announcement, compose, when, type Part, type State } from './parts';

export interface Turn {
  readonly caller: Caller;
  /** When it is due, in words. */
  readonly description: string;
  /** The states between waking and `sleeping`, the first of them entered on waking. */
  readonly states: Readonly<Record<string, State>>;
  /** Left out, the rule set's calendar decides. */
  readonly isDue?: ((game: Game) => boolean) | 'always';
}

const nameOf = (caller: Caller): string =>
  caller === 'cupid' ? 'Cupid' : `the ${caller.charAt(0).toUpperCase()}${caller.slice(1)}`;

/**
 * A night: one region a caller, all entered at dusk. Each decides for itself whether it is due,
 * then waits until those before it are done. Regions only note choices; dawn resolves them.
 */
export function parallelNight(rules: RulesId, turns: readonly Turn[], dawn: string): Part {
  const done = (caller: Caller): string => `${rules}-${caller}-done`;

  function region({ caller, description, states, isDue }: Turn, index: number): Part {
    const due = `${nameOf(caller)} is due tonight`;
    const first = `all before ${nameOf(caller)} are done`;
    const earlier = turns.slice(0, index).map((turn) => stateIn(`#${done(turn.caller)}`));
    const wake = Object.keys(states)[0];
    const isCalled = (game: Game): boolean =>
      rulesOf(game)
        .calledOn(game, game.round)
        .some((role) => role === caller);
    const deciding: State = {
      description: 'Is it their night?',
      always: [
        { description: 'It is their night', guard: due, target: index > 0 ? 'waiting' : wake },
        { description: 'They sleep through', target: 'done' }
      ]
    };
    const waiting: State = {
      description: 'Asleep until their turn',
      always: { description: 'Their turn has come', guard: first, target: wake }
    };
    const gates = { ...(isDue !== 'always' && { deciding }), ...(index > 0 && { waiting }) };
    return {
      guards: {
        ...(isDue !== 'always' && { [due]: when(isDue ?? isCalled) }),
        ...(index > 0 && { [first]: and(earlier) })
      },
      state: {
        description,
        initial: Object.keys(gates)[0] ?? wake,
        states: {
          ...gates,
          ...states,
          sleeping: announcement({ name: 'sleep', caller }, 'They close their eyes', 'done'),
          done: { id: done(caller), type: 'final', description: 'Nothing more tonight' }
        }
      }
    };
  }

  return compose(
    {
      type: 'parallel',
      description: 'Each role that is due takes its turn',
      onDone: { description: 'Every turn is over', target: dawn }
    },
    Object.fromEntries(turns.map((turn, index) => [turn.caller, region(turn, index)]))
  );
}
