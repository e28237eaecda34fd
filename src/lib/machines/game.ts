import { assign, setup, type Actor, type SnapshotFrom } from 'xstate';
import { rulesOf } from '../rules';
import { newGame, type RulesId } from '../rules/game';
import { refusal } from '../rules/legal';
import { azerbaijani } from './azerbaijani';
import { classic } from './classic';
import {
  compose,
  when,
  type Action,
  type Context,
  type GameEvent,
  type Guard,
  type Part,
  type State
} from './parts';
import type { Step } from './step';

const CHARTS: Readonly<Record<RulesId, Part>> = { azerbaijani, classic };
const RULES_IDS = Object.keys(CHARTS);

const inTheBox: State = {
  description: 'No game has been dealt',
  on: {
    start: RULES_IDS.map((id) => ({
      description: 'The cards are dealt',
      guard: `the rules are ${id}`,
      target: id,
      actions: 'seat the table'
    }))
  }
};

const root = compose(
  { description: 'A game of Mafia' },
  { inTheBox: { state: inTheBox }, ...CHARTS }
);

const guards: Record<string, Guard> = {
  ...root.guards,
  ...Object.fromEntries(
    RULES_IDS.map((id): [string, Guard] => [
      `the rules are ${id}`,
      ({ event }) => event.type === 'start' && event.setup.rules === id
    ])
  ),
  'the rules allow it': ({ context, event }) =>
    event.type !== 'start' && event.type !== 'next' && !refusal(context.game, event),
  'the game has ended': when((game) => game.result !== null),
  "today's vote has been held": when((game) => game.tally !== null)
};

const actions: Record<string, Action> = {
  ...root.actions,
  'seat the table': (_, event) => (event.type === 'start' ? { game: newGame(event.setup) } : {}),
  'make the move': ({ game }, event) =>
    event.type === 'start' || event.type === 'next'
      ? {}
      : { game: rulesOf(game).play(game, event), latest: event, told: game.deaths.length }
};

export const gameMachine = setup({
  types: { context: {} as Context, events: {} as GameEvent, meta: {} as Step },
  guards,
  actions: Object.fromEntries(
    Object.entries(actions).map(([name, action]) => [
      name,
      assign<Context, GameEvent, undefined, GameEvent, never>(({ context, event }) =>
        action(context, event)
      )
    ])
  )
}).createMachine({
  id: 'mafia',
  description: root.state.description,
  initial: root.state.initial,
  states: root.state.states,
  context: {
    game: newGame({ rules: 'classic', options: {}, roles: [] }),
    latest: null,
    told: 0,
    heard: 0,
    speaker: 0
  },
  // A loop of eventless transitions is a bug: fail, rather than hang the table's tablet.
  options: { maxIterations: 100 }
});

export type GameSnapshot = SnapshotFrom<typeof gameMachine>;
export type GameActor = Actor<typeof gameMachine>;

export function stepOf(snapshot: GameSnapshot): Step {
  const [step] = Object.values(snapshot.getMeta());
  if (!step) throw new Error(`No step is active in ${JSON.stringify(snapshot.value)}`);
  return step;
}
