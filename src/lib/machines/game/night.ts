import type { Nights } from '../../engine/common/nights';
import { sleeping } from './parts';

/** These describe the region of a role that wakes on such nights. */
export const NIGHTS: Readonly<Record<Nights, string>> = {
  every: 'Until all its cards are shown',
  odd: 'On odd nights',
  even: 'On even nights',
  first: 'On night 1 only'
};

export interface Turn<Caller extends string, State> {
  readonly caller: Caller;
  /** Says on which nights the role wakes. */
  readonly description: string;
  /** The states between waking and `sleeping`, the first of them entered on waking. */
  readonly states: Readonly<Record<string, State>>;
  /** The role wakes every night, so its region has nothing to decide. */
  readonly always?: boolean;
  /** The region has a `waiting` state even if it comes first, so that its states are the same in every deck. */
  readonly mayWait?: boolean;
  /** Nobody is told to close their eyes, so the region has no `sleeping`, and its own last state ends the turn. */
  readonly endsAsleep?: boolean;
}

function region<Caller extends string, State>(turn: Turn<Caller, State>, isFirst: boolean) {
  const { caller, description, states, always, endsAsleep } = turn;
  const [wake] = Object.keys(states);
  const deciding = {
    description: 'Does this role wake tonight?',
    always: [
      {
        description: 'The role wakes tonight',
        guard: { type: 'the role wakes tonight', params: { caller } },
        target: isFirst ? wake : 'waiting'
      },
      { description: 'The role sleeps through the night', target: 'done' }
    ]
  } as const;
  const waiting = {
    description: 'The role sleeps until its turn',
    always: {
      description: "The role's turn has come",
      guard: { type: 'all earlier roles are done', params: { caller } },
      target: wake
    }
  } as const;
  const gates = { ...(!always && { deciding }), ...(!isFirst && { waiting }) };
  const ending = {
    sleeping: { ...sleeping(caller, 'done'), exit: 'end the turn' },
    done: { type: 'final', description: 'The role is done for tonight' }
  } as const;
  type Part = State | typeof deciding | typeof waiting | (typeof ending)[keyof typeof ending];
  const all: Record<string, Part> = {
    ...gates,
    ...states,
    ...(endsAsleep ? { done: ending.done } : ending)
  };
  return { description, initial: Object.keys(all)[0], states: all };
}

/**
 * Builds a night with one region for each role that is called, all entered at dusk. Each decides whether it wakes
 * tonight, then waits until those before it are done. Regions only record choices, and dawn resolves them.
 */
export const parallelNight = <Caller extends string, State>(
  turns: readonly Turn<Caller, State>[],
  dawn: string
) =>
  ({
    type: 'parallel',
    description: 'Each role that is due takes its turn',
    entry: 'list the roles that wake tonight',
    onDone: { description: 'Every turn is over', target: dawn },
    states: Object.fromEntries(
      turns.map((turn, index) => [turn.caller, region(turn, index === 0 && !turn.mayWait)])
    )
  }) as const;
