import { setup } from 'xstate';
import type { Context, Step } from '../../engine/step';
import { rules } from '../../games/classic';
import { dawn } from '../../games/classic/dawn';
import { judge } from '../../games/classic/deaths';
import type { Names } from '../../games/classic/facts';
import { beginNight, calledOn, newLovers } from '../../games/classic/night';
import { vocabulary, type GameEvent } from '../common';

const { when, apply, resolve, ...common } = vocabulary(rules, (game) => calledOn(game, game.round));

export const guards = {
  ...common.guards,
  'Cupid paired two players tonight': when((game) => newLovers(game).length > 0)
};

export const actions = {
  ...common.actions,
  'begin the next night': apply(beginNight),
  'resolve the night': resolve(dawn),
  'judge the ending': apply(judge)
};

export const chart = setup({
  types: { context: {} as Context<Names>, events: {} as GameEvent<Names>, meta: {} as Step<Names> },
  guards,
  actions
});

/** A state of this chart. A name that is not above, or not in the game's `Names`, fails to compile. */
export type State = Parameters<typeof chart.createStateConfig>[0];
