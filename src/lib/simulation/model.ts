import type { AnyStateNode, AnyTransitionDefinition, InspectionEvent } from 'xstate';
import { OWN_PREFIX, SAMPLE_ROLE } from '../engine/capabilities/ownRoles';
import { gameMachine } from '../machines/game/wholeChart';
import { ownName } from '../machines/game/mount';

export type Transition = AnyTransitionDefinition;

export const childrenOf = (state: AnyStateNode): AnyStateNode[] => Object.values(state.states);

export const withDescendants = (state: AnyStateNode): AnyStateNode[] => [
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
export const pathOf = ({ machine, path }: AnyStateNode): string =>
  (machine.id === gameMachine.id ? path : [machine.id, ...path]).join('.');

export function triggerOf(transition: Transition): string {
  const { eventType } = transition;
  if ('delay' in transition) return `after ${String(transition.delay)}`;
  if (eventType.startsWith('xstate.'))
    return eventType.startsWith('xstate.done.') ? 'onDone' : 'onError';
  return eventType || 'always';
}

/** The names of some guards or actions. XState's own, which start and cancel a delay, have none. */
export const namesIn = (named: readonly unknown[]): string[] =>
  named.flatMap((each) => {
    const name: unknown = typeof each === 'object' && each && 'type' in each ? each.type : each;
    return typeof name === 'string' ? ownName(name) : [];
  });

export function guardOf({ guard }: Transition): string | null {
  const [name] = namesIn([guard]);
  const params: unknown = typeof guard === 'object' && 'params' in guard && guard.params;
  const values = typeof params === 'object' && params ? Object.values(params).join(', ') : '';
  return name ? (values ? `${name}: ${values}` : name) : null;
}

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

const OWN_ROLE = new RegExp(`${OWN_PREFIX}\\w+`, 'g');

/** A path or a name from one deck's chart, as the whole chart has it. */
const inWholeChart = (name: string): string => name.replace(OWN_ROLE, SAMPLE_ROLE);

/** Collects the states and transitions that an actor has visited, including states that it left again at once. */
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
    const states = new Set([...this.states].map(pathOf).map(inWholeChart));
    const transitions = new Set([...this.transitions].map(nameOf).map(inWholeChart));
    return {
      states: STATES.map(pathOf).filter((path) => !states.has(path)),
      transitions: TRANSITIONS.map(nameOf).filter((name) => !transitions.has(name))
    };
  }
}
