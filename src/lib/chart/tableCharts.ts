import type { AnyMachineSnapshot, AnyStateNode, InspectionEvent } from 'xstate';
import { moderatorMachine } from '../machines/moderator';
import { saverMachine } from '../machines/saver';
import { sessionMachine, type Session } from '../machines/session';
import { tableMachine } from '../machines/table';
import {
  pathOf,
  TRANSITIONS,
  transitionsOf,
  triggerOf,
  withDescendants,
  type Transition
} from '../simulation/model';
import type { Lights } from './lights';

export const TABLE_CHARTS = [
  { id: 'session', root: sessionMachine.root },
  { id: 'table', root: tableMachine.root },
  { id: 'moderator', root: moderatorMachine.root },
  { id: 'saver', root: saverMachine.root }
] as const;

export type TableChart = (typeof TABLE_CHARTS)[number]['id'];

/** Every transition that is drawn. The game's come first, so they keep their indexes. */
export const DRAWN: readonly Transition[] = [
  ...TRANSITIONS,
  ...TABLE_CHARTS.flatMap(({ root }) => withDescendants(root)).flatMap(transitionsOf)
];

/** The state of a running chart. It has no context, and so no name and no card. */
export interface ChartState {
  readonly lights: Lights;
  /** The active state that was entered last. `trail` has the transitions that led there. */
  readonly step: string;
  readonly trail: readonly { readonly trigger: string; readonly to: string }[];
}

export type ChartStates = Partial<Record<TableChart, ChartState>>;

const TRAIL = 30;

const isLeaf = (state: AnyStateNode): boolean => Object.keys(state.states).length === 0;

function chartStateOf(
  { _nodes: active }: AnyMachineSnapshot,
  taken: readonly Transition[],
  before?: ChartState
): ChartState {
  const paths = active.filter(isLeaf).map(pathOf);
  const moves = taken.flatMap((transition) =>
    transition.target?.[0]
      ? { trigger: triggerOf(transition), to: pathOf(transition.target[0]) }
      : []
  );
  const entered = paths.find((path) => before && !before.lights.active.has(path));
  if (before && !entered && moves.length === 0) return before;
  const lit = new Set(active.map(pathOf));
  return {
    lights: {
      active: lit,
      passed: new Set(moves.map(({ to }) => to).filter((path) => !lit.has(path))),
      taken: new Set(taken.map((transition) => DRAWN.indexOf(transition)))
    },
    step: entered ?? paths.find((path) => path === before?.step) ?? paths[0] ?? '',
    trail: [...(before?.trail ?? []), ...moves].slice(-TRAIL)
  };
}

/** Follows a session with its table, moderator and saver. Returns a function that stops following. */
export function watchCharts(
  session: Session,
  tell: (chartStates: ChartStates) => void
): () => void {
  let chartStates: ChartStates = {};
  const taken = new Map<string, Transition[]>();

  function look(moved?: string): void {
    const now = session.getSnapshot();
    const { table } = now.children;
    const moderator = table?.getSnapshot().children.moderator;
    const actors = { session, table, moderator, saver: table?.getSnapshot().context.saver };
    const next: ChartStates = {};
    for (const { id } of TABLE_CHARTS) {
      const actor = actors[id];
      const way = (actor?.sessionId === moved && taken.get(moved ?? '')) || [];
      if (actor)
        next[id] =
          actor.sessionId === moved || !chartStates[id]
            ? chartStateOf(actor.getSnapshot(), way, chartStates[id])
            : chartStates[id];
    }
    taken.delete(moved ?? '');
    if (TABLE_CHARTS.some(({ id }) => next[id] !== chartStates[id])) tell((chartStates = next));
  }

  look();
  return session.system.inspect((event: InspectionEvent) => {
    const { sessionId } = event.actorRef;
    if (event.type === '@xstate.microstep')
      taken.set(sessionId, [...(taken.get(sessionId) ?? []), ...event._transitions]);
    if (event.type === '@xstate.snapshot') look(sessionId);
  }).unsubscribe;
}
