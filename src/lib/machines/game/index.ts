import { assign, setup, transition, type ActorLogic, type SnapshotFrom } from 'xstate';
import { commonFacts, type Setup } from '../../engine/game';
import type { Context, Scene, Step } from '../../engine/step';
import type { GameEvent } from './common';
import * as GAMES from './games';
import { mount, mountNames, type Chart } from './mount';
import { rulesOf } from './ruleSets';

export const CHARTS: readonly { id: string; chart: Chart }[] = Object.values(GAMES).map(
  ({ rules: { id }, chart }) => ({ id, chart })
);

const merged = (tables: object[]): object => Object.assign({}, ...tables);

/** Each game's own `setup()` has checked the names inside it. */
const root = setup({
  types: { context: {} as Context, events: {} as GameEvent, meta: {} as Step },
  guards: {
    ...merged(CHARTS.map(({ id, chart }) => mountNames(id, chart.guards))),
    'the rules are': ({ event }, { rules }: { rules: string }) =>
      'setup' in event && event.setup.rules === rules
  },
  actions: {
    ...merged(CHARTS.map(({ id, chart }) => mountNames(id, chart.actions))),
    'set up the game': assign(({ event }) =>
      'setup' in event ? { game: rulesOf(event.setup).begin(event.setup) } : {}
    )
  }
});

const NO_GAME: Context = {
  game: commonFacts({ rules: '', options: {}, roles: [] }),
  latest: null,
  earlierDeaths: 0,
  earlierNews: 0,
  speaker: 0,
  toWake: []
};

export const machineOf = (games: readonly { id: string; state: object }[]) =>
  root.createMachine({
    id: 'mafia',
    description: 'A game of Mafia',
    initial: 'inTheBox',
    states: {
      inTheBox: {
        description: 'No game has been dealt',
        on: {
          start: games.map(({ id }) => ({
            description: 'The cards are dealt',
            guard: { type: 'the rules are', params: { rules: id } },
            target: id,
            actions: 'set up the game'
          }))
        }
      },
      ...merged(games.map(({ id, state }) => ({ [id]: mount(id, state) })))
    },
    context: NO_GAME,
    // A loop of eventless transitions is a bug: fail, rather than hang the table's tablet.
    options: { maxIterations: 100 }
  });

export type GameMachine = ReturnType<typeof machineOf>;
export type GameSnapshot = SnapshotFrom<GameMachine>;

/** The cache of charts is limited, because an import may hold thousands of different decks. */
const MAX_CACHED_CHARTS = 20;
const byDeck = new Map<string, GameMachine>();

/** The chart that plays a deal: its one game and, where the table chooses the deck, only that deck's regions. */
export function machineFor(deal: Setup): GameMachine {
  const { id, chart } = CHARTS.find((each) => each.id === deal.rules) ?? {};
  if (!id || !chart) throw new Error(`There is no game called ${deal.rules}`);
  const dealt = chart.forDeck?.(deal);
  const key = id + (dealt?.key ?? '');
  const machine = byDeck.get(key) ?? machineOf([{ id, state: dealt?.state() ?? chart.state }]);
  if (byDeck.size >= MAX_CACHED_CHARTS) byDeck.clear();
  byDeck.set(key, machine);
  return machine;
}

/** The chart that a snapshot belongs to. */
export const machineAt = (snapshot: GameSnapshot): GameMachine => snapshot.machine as GameMachine;

/** XState's `transition` computes a machine's initial state at every call. This wrapper has none, which saves that work. */
const resumed: ActorLogic<GameSnapshot, GameEvent, GameSnapshot> = {
  getInitialSnapshot: (_, snapshot) => snapshot,
  getPersistedSnapshot: (snapshot) => snapshot,
  transition: (snapshot, event, scope) => machineAt(snapshot).transition(snapshot, event, scope)
};

/** Runs one event through a game's chart. Every step and move of every game comes this way. */
export const snapshotAfter = (snapshot: GameSnapshot, event: GameEvent): GameSnapshot =>
  transition(resumed, snapshot, event)[0];

/** A deal's chart before its `start` event. */
export const unstarted = (deal: Setup): GameSnapshot =>
  machineFor(deal).resolveState({ value: 'inTheBox', context: NO_GAME });

export function stepOf(snapshot: GameSnapshot): Step {
  const step: Step | undefined = snapshot._nodes.find(({ meta }) => meta)?.meta;
  if (!step) throw new Error(`No step is active in ${JSON.stringify(snapshot.value)}`);
  return step.inLine ? { ...step, caller: snapshot.context.toWake[0] } : step;
}

export const sceneOf = (snapshot: GameSnapshot): Scene => ({
  ...snapshot.context,
  step: stepOf(snapshot)
});
