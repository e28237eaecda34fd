import type { AnyStateNode } from 'xstate';
import { DRAWN } from '../../src/lib/chart/tableCharts';
import type { Transition } from '../../src/lib/simulation/model';
import { labelOf, staysInside, type Phrase } from './text';

/** An arrow between two children of a state, or between one of them and the state's border. */
export interface Link {
  /** `null` is the border. */
  readonly from: AnyStateNode | null;
  readonly to: AnyStateNode | null;
  /** Where the transitions end, which may be inside `to`, or beyond the border. */
  readonly target: AnyStateNode;
  /** Whether the link starts at `from` itself, and not at a state inside it. */
  readonly own: boolean;
  readonly transitions: Transition[];
}

const childHolding = (
  parent: AnyStateNode,
  state: AnyStateNode | undefined
): AnyStateNode | null =>
  !state ? null : state.parent === parent ? state : childHolding(parent, state.parent);

/** Transitions that cross a border for the same target share one link. */
export function linksIn(parent: AnyStateNode): Link[] {
  const links: Link[] = [];
  for (const transition of DRAWN) {
    const [target] = transition.target ?? [];
    if (!target || staysInside(transition)) continue;
    const from = childHolding(parent, transition.source);
    const to = childHolding(parent, target);
    if (from === to) continue;
    const own = from === transition.source;
    const shared = links.find(
      (link) => !own && !link.own && link.from === from && link.target === target
    );
    if (shared) shared.transitions.push(transition);
    else links.push({ from, to, target, own, transitions: [transition] });
  }
  return links;
}

/** A label stands by its source. If that is folded away, it moves out to the folded box. */
export function phrasesOf({ own, transitions }: Link, sourceFolded: boolean): Phrase[] {
  if (!own && !sourceFolded) return [];
  return transitions
    .flatMap((transition) => labelOf(transition, sourceFolded))
    .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index);
}
