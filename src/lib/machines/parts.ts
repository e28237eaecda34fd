import type { EventObject, GuardPredicate, StateNodeConfig } from 'xstate';
import type { Game, Setup } from '../rules/game';
import type { Decision } from '../rules/moves';
import type { Step } from './step';

export interface Context {
  readonly game: Game;
  /** The last decision, for the announcement that follows it. */
  readonly latest: Decision | null;
  /** How many of the deaths came before that decision, or before this dawn. */
  readonly told: number;
  /** How many of the news lines came before the last dawn. */
  readonly heard: number;
  /** Which of the suspects has the floor. */
  readonly speaker: number;
}

export type GameEvent =
  { readonly type: 'start'; readonly setup: Setup } | { readonly type: 'next' } | Decision;

/** Guards and actions are named in plain words, which the chart and the inspector show as they are. */
interface Named<Name extends string = string> {
  type: Name;
  params: undefined;
}

export type Guard = GuardPredicate<Context, GameEvent, undefined, Named>;
export type Test = (args: { context: Context; event: GameEvent }) => boolean;
export type Action = (context: Context, event: GameEvent) => Partial<Context>;

export type State = StateNodeConfig<
  Context,
  GameEvent,
  never,
  Named,
  Named,
  never,
  string,
  unknown,
  EventObject,
  Step
>;

/** A piece of the statechart, with the guards and actions that it brings. */
export interface Part {
  readonly state: State;
  readonly guards?: Readonly<Record<string, Guard>>;
  readonly actions?: Readonly<Record<string, Action>>;
}

/** A guard that asks the rules a question. */
export const when =
  (test: (game: Game) => boolean): Guard =>
  ({ context }) =>
    test(context.game);

/** An action that applies a rule. */
export const apply =
  (rule: (game: Game) => Game): Action =>
  ({ game }) => ({ game: rule(game) });

/** An action that resolves a night: its deaths are the next to be announced. */
export const resolve =
  (dawn: (game: Game) => Game): Action =>
  ({ game }) => ({
    game: dawn(game),
    told: game.deaths.length,
    heard: game.news.length,
    latest: null
  });

/** A transition on a decision. A refused decision changes nothing. */
export const onDecision = (description: string, target?: string, guard = 'the rules allow it') =>
  ({ description, target, guard, actions: 'make the move' }) as const;

/** A step that ends when the moderator goes on. */
export const announcement = (meta: Step, description: string, target: string): State => ({
  description,
  meta,
  on: { next: { description: 'The moderator goes on', target } }
});

/** A compound state made of parts, the first of them initial. */
export function compose(state: State, parts: Readonly<Record<string, Part>>): Part {
  const all = Object.values(parts);
  return {
    state: {
      ...(state.type !== 'parallel' && { initial: Object.keys(parts)[0] }),
      ...state,
      states: Object.fromEntries(Object.entries(parts).map(([key, part]) => [key, part.state]))
    },
    guards: Object.fromEntries(all.flatMap(({ guards = {} }) => Object.entries(guards))),
    actions: Object.fromEntries(all.flatMap(({ actions = {} }) => Object.entries(actions)))
  };
}
