import type { Caller } from '../rules/game';
import type { DecisionType } from '../rules/moves';

export type Phase = 'deal' | 'night' | 'day' | 'end';

/** The kinds of step, shared by all rule sets, each with the phase that it belongs to. */
export const PHASE_OF = {
  deal: 'deal',
  village: 'day',
  dusk: 'night',
  meet: 'night',
  identify: 'night',
  choose: 'night',
  pretend: 'night',
  answer: 'night',
  publish: 'night',
  sleep: 'night',
  lovers: 'night',
  morning: 'day',
  news: 'day',
  discussion: 'day',
  firstVote: 'day',
  defence: 'day',
  vote: 'day',
  outcome: 'day',
  lastAct: 'day',
  succession: 'day',
  mourning: 'day',
  mourned: 'day',
  winners: 'end',
  cards: 'end'
} as const satisfies Record<string, Phase>;

export type StepName = keyof typeof PHASE_OF;

/** What a state asks of the table. It is the state's `meta`, and one such state is active at a time. */
export interface Step {
  readonly name: StepName;
  /** Who has been called. */
  readonly caller?: Caller;
  /** The decision that ends the step. A step without one is an announcement. */
  readonly awaits?: DecisionType;
  /** The turn must last a fixed time, because its holder may be secretly dead. */
  readonly timed?: boolean;
}

const PRIVATE: readonly StepName[] = ['meet', 'identify', 'choose', 'pretend', 'answer', 'publish'];

/** Part of a night turn, which only its caller may watch. */
export const isPrivate = ({ name }: Step): boolean => PRIVATE.includes(name);
