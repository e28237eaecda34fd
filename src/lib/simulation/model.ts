import type { AnyStateNode, AnyTransitionDefinition, InspectionEvent } from 'xstate';
import { gameMachine } from '../machines/game';

export type Transition = AnyTransitionDefinition;

export const childrenOf = (state: AnyStateNode): AnyStateNode[] => Object.values(state.states);

const withDescendants = (state: AnyStateNode): AnyStateNode[] => [
  state,
  ...childrenOf(state).flatMap(withDescendants)
];

/** XState keeps eventless transitions apart from the others, and its own graph leaves them out. */
export const transitionsOf = (state: AnyStateNode): Transition[] => [
  ...[...state.transitions.values()].flat(),
  ...(state.always ?? [])
];

export const STATES = childrenOf(gameMachine.root).flatMap(withDescendants);
export const TRANSITIONS = STATES.flatMap(transitionsOf);

/** A state's path. Unlike its `id`, it tells which states hold it. */
export const pathOf = (state: AnyStateNode): string => state.path.join('.');

export const triggerOf = ({ eventType }: Transition): string =>
  eventType === '' ? 'always' : eventType.startsWith('xstate.done.') ? 'onDone' : eventType;

export const guardOf = ({ guard }: Transition): string | null =>
  typeof guard === 'string' ? guard : null;

/** No two transitions read the same: `classic.judging: always [the game has ended] → over`. */
export function nameOf(transition: Transition): string {
  const guard = guardOf(transition);
  const [target] = transition.target ?? [];
  return [
    `${pathOf(transition.source)}: ${triggerOf(transition)}`,
    ...(guard ? [`[${guard}]`] : []),
    ...(target ? [`→ ${target.key}`] : [])
  ].join(' ');
}

/** What some play has been through, with the states that it left again at once. */
export class Trail {
  readonly states = new Set<AnyStateNode>();
  readonly transitions = new Set<Transition>();

  /** Give this to an actor as its `inspect` option. */
  readonly inspect = (event: InspectionEvent): void => {
    if (event.type !== '@xstate.microstep' && event.type !== '@xstate.snapshot') return;
    if ('_nodes' in event.snapshot)
      for (const state of event.snapshot._nodes as AnyStateNode[]) this.states.add(state);
    if ('_transitions' in event)
      for (const transition of event._transitions) this.transitions.add(transition);
  };

  missed(): { states: string[]; transitions: string[] } {
    return {
      states: STATES.filter((state) => !this.states.has(state)).map(pathOf),
      transitions: TRANSITIONS.filter((each) => !this.transitions.has(each)).map(nameOf)
    };
  }
}
