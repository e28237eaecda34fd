import { assign, setup, type SnapshotFrom } from 'xstate';
import { commonFacts } from '../engine/game';
import type { Context, Scene, Step } from '../engine/step';
import type { GameEvent } from './common';
import * as GAMES from './games';
import { mount } from './mount';
import { rulesOf } from './ruleSets';

const charts = Object.values(GAMES).map(({ rules: { id }, chart }) => ({
  id,
  ...mount(id, chart)
}));
const merged = (tables: object[]): object => Object.assign({}, ...tables);

/** The root chart. Each game's own `setup()` has checked the names inside it. */
export const gameMachine = setup({
  types: { context: {} as Context, events: {} as GameEvent, meta: {} as Step },
  guards: {
    ...merged(charts.map(({ guards }) => guards)),
    'the rules are': ({ event }, { rules }: { rules: string }) =>
      'setup' in event && event.setup.rules === rules
  },
  actions: {
    ...merged(charts.map(({ actions }) => actions)),
    'seat the table': assign(({ event }) =>
      'setup' in event ? { game: rulesOf(event.setup).begin(event.setup) } : {}
    )
  }
}).createMachine({
  id: 'mafia',
  description: 'A game of Mafia',
  initial: 'inTheBox',
  states: {
    inTheBox: {
      description: 'No game has been dealt',
      on: {
        start: charts.map(({ id }) => ({
          description: 'The cards are dealt',
          guard: { type: 'the rules are', params: { rules: id } },
          target: id,
          actions: 'seat the table'
        }))
      }
    },
    ...merged(charts.map(({ id, state }) => ({ [id]: state })))
  },
  context: {
    game: commonFacts({ rules: '', options: {}, roles: [] }),
    latest: null,
    told: 0,
    heard: 0,
    speaker: 0,
    toWake: []
  },
  // A loop of eventless transitions is a bug: fail, rather than hang the table's tablet.
  options: { maxIterations: 100 }
});

export type GameSnapshot = SnapshotFrom<typeof gameMachine>;

export function stepOf(snapshot: GameSnapshot): Step {
  const step: Step | undefined = snapshot._nodes.find(({ meta }) => meta)?.meta;
  if (!step) throw new Error(`No step is active in ${JSON.stringify(snapshot.value)}`);
  return step;
}

export const sceneOf = (snapshot: GameSnapshot): Scene => ({
  ...snapshot.context,
  step: stepOf(snapshot)
});
