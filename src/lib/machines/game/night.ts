import { sleeping } from './parts';

export interface Turn<Caller extends string, State> {
  readonly caller: Caller;
  /** When it is due, in words. */
  readonly description: string;
  /** The states between waking and `sleeping`, the first of them entered on waking. */
  readonly states: Readonly<Record<string, State>>;
  /** It is due for as long as the game lasts, so there is nothing to decide. */
  readonly always?: boolean;
  /** It waits even if it comes first, so that it has the same states in every deck. */
  readonly mayWait?: boolean;
}

function region<Caller extends string, State>(turn: Turn<Caller, State>, isFirst: boolean) {
  const { caller, description, states, always } = turn;
  const [wake] = Object.keys(states);
  const deciding = {
    description: 'Is it their night?',
    always: [
      {
        description: 'It is their night',
        guard: { type: 'they are due tonight', params: { caller } },
        target: isFirst ? wake : 'waiting'
      },
      { description: 'They sleep through', target: 'done' }
    ]
  } as const;
  const waiting = {
    description: 'Asleep until their turn',
    always: {
      description: 'Their turn has come',
      guard: { type: 'all before them are done', params: { caller } },
      target: wake
    }
  } as const;
  const gates = { ...(!always && { deciding }), ...(!isFirst && { waiting }) };
  const ending = {
    sleeping: { ...sleeping(caller, 'done'), exit: 'end the turn' },
    done: { type: 'final', description: 'Nothing more tonight' }
  } as const;
  type Part = State | typeof deciding | typeof waiting | (typeof ending)[keyof typeof ending];
  const all: Record<string, Part> = { ...gates, ...states, ...ending };
  return { description, initial: Object.keys(all)[0], states: all };
}

/**
 * A night: one region a caller, all entered at dusk. Each decides for itself whether it is due,
 * then waits until those before it are done. Regions only note choices; dawn resolves them.
 */
export const parallelNight = <Caller extends string, State>(
  turns: readonly Turn<Caller, State>[],
  dawn: string
) =>
  ({
    type: 'parallel',
    description: 'Each role that is due takes its turn',
    entry: 'line up those who are due',
    onDone: { description: 'Every turn is over', target: dawn },
    states: Object.fromEntries(
      turns.map((turn, index) => [turn.caller, region(turn, index === 0 && !turn.mayWait)])
    )
  }) as const;
