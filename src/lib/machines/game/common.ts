import { assign } from 'xstate';
import { isRoleChange } from '../../engine/capabilities/overruling';
import type { Game, Names, Setup } from '../../engine/game';
import { refusal } from '../../engine/legal';
import type { RuleSet } from '../../engine/ruleSet';
import type { Context } from '../../engine/step';
import { deathsSince, isFullyDealt } from '../../engine/table';

export type GameEvent<N extends Names = Names> =
  { readonly type: 'start'; readonly setup: Setup } | { readonly type: 'next' } | N['move'];

export const isMove = <N extends Names>(event: GameEvent<N>): event is N['move'] =>
  event.type !== 'start' && event.type !== 'next';

/** The arguments of a guard. */
export interface Asked<N extends Names> {
  readonly context: Context<N>;
  readonly event: GameEvent<N>;
}

type Action<N extends Names> = ReturnType<
  typeof assign<Context<N>, GameEvent<N>, undefined, GameEvent<N>, never>
>;

interface Who<N extends Names> {
  readonly caller: N['caller'];
}

/** Returns the guards and actions that every game's chart has, and helpers that turn a game's rules into more. */
export function vocabulary<N extends Names>(
  rules: RuleSet<N>,
  dueTonight: (game: Game<N>) => N['caller'][]
) {
  /** A guard that asks the rules a question. */
  const when =
    (test: (game: Game<N>) => boolean) =>
    ({ context }: Asked<N>): boolean =>
      test(context.game);

  const update = (
    change: (context: Context<N>, event: GameEvent<N>) => Partial<Context<N>>
  ): Action<N> => assign(({ context, event }) => change(context, event));

  /** An action that applies a rule. */
  const apply = (rule: (game: Game<N>) => Game<N>): Action<N> =>
    update(({ game }) => ({ game: rule(game) }));

  /** The game after a move or a dawn, whose deaths are the last in its list. */
  const changed = (before: Game<N>, game: Game<N>): Partial<Context<N>> => ({
    game,
    earlierDeaths: game.deaths.length - deathsSince(before, game).length
  });

  /** An action that resolves a night: its deaths are the next to be announced. */
  const resolve = (dawn: (game: Game<N>) => Game<N>): Action<N> =>
    update(({ game }) => ({
      ...changed(game, dawn(game)),
      earlierNews: game.news.length,
      latest: null
    }));

  const isAllowed = ({ context, event }: Asked<N>): boolean =>
    isMove(event) && !refusal(rules, context.game, event);

  const guards = {
    'the rules allow the move': isAllowed,
    'the host changes a role': (asked: Asked<N>): boolean =>
      isRoleChange(asked.event) && isAllowed(asked),
    'some cards are still unknown': when((game) => !isFullyDealt(game)),
    'the game has ended': when((game) => game.result !== null),
    "today's vote has been held": when((game) => game.tally !== null),
    'the role wakes tonight': ({ context }: Asked<N>, { caller }: Who<N>): boolean =>
      context.toWake.includes(caller),
    'all earlier roles are done': ({ context }: Asked<N>, { caller }: Who<N>): boolean =>
      context.toWake[0] === caller,
    'a player with the role is alive': ({ context }: Asked<N>, { caller }: Who<N>): boolean =>
      rules.awake(context.game, caller).length > 0
  };

  const actions = {
    'apply the move to the rules': update(({ game }, event) =>
      isMove(event) ? { ...changed(game, rules.play(game, event)), latest: event } : {}
    ),
    'list the roles that wake tonight': update(({ game }) => ({ toWake: dueTonight(game) })),
    'end the turn': update(({ toWake }) => ({ toWake: toWake.slice(1) }))
  };

  return { when, update, apply, resolve, isAllowed, guards, actions };
}
