import { nameOf, TRANSITIONS, type Transition } from '../simulation/model';
import type { TransitionId } from './drawing';

/** What is lit on the chart. */
export interface Lights {
  /** The paths of the active states. */
  readonly active: ReadonlySet<string>;
  /** The paths of the states that the last event went through without stopping. */
  readonly passed: ReadonlySet<string>;
  /** The transitions that the last event took. */
  readonly taken: ReadonlySet<TransitionId>;
}

export const UNLIT: Lights = { active: new Set(), passed: new Set(), taken: new Set() };

const INDEXES = new Map(TRANSITIONS.map((transition, index) => [nameOf(transition), index]));

/** The id under which a transition is drawn, whichever deck's chart it is from. */
export function idOf(transition: Transition): TransitionId {
  const name = nameOf(transition);
  return INDEXES.get(name) ?? name;
}
