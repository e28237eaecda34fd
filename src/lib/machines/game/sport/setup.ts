import { setup } from 'xstate';
import type { Context, Step } from '../../../engine/step';
import { isFullyDealt } from '../../../engine/table';
import { rules } from '../../../games/sport';
import type { Caller, Names } from '../../../games/sport/rules/facts';
import { awake, dueTonight } from '../../../games/sport/rules/night';
import { beginDay } from '../../../games/sport/rules/speeches';
import { isCancelled, votedOutOn } from '../../../games/sport/rules/votes';
import { isMove, vocabulary, type Asked, type GameEvent } from '../common';

const { when, update, apply, isAllowed, ...common } = vocabulary(rules, dueTonight);

export const guards = {
  ...common.guards,
  'some cards are still unknown': when((game) => !isFullyDealt(game)),
  'it ends the game': (asked: Asked<Names>): boolean =>
    isMove(asked.event) && isAllowed(asked) && !!rules.play(asked.context.game, asked.event).result,
  'everyone has spoken': when((game) => game.stage !== 'speeches'),
  'a vote is due': when((game) => game.stage === 'vote'),
  'the same players are tied again': when((game) => game.stage === 'removeAll'),
  'the vote is cancelled': when(isCancelled),
  'somebody is voted out': when((game) => votedOutOn(game, game.round).length > 0),
  'another tied player has yet to speak': ({ context: { speaker, game } }: Asked<Names>): boolean =>
    speaker + 1 < game.candidates.length,
  'another leaver has yet to speak': ({ context: { speaker, game } }: Asked<Names>): boolean =>
    speaker + 1 < votedOutOn(game, game.round).length,
  'they are out': ({ context }: Asked<Names>, { caller }: { caller: Caller }): boolean =>
    awake(context.game, caller).length === 0,
  'a side has won': when(({ result }) => !!result && result.side !== 'draw'),
  'somebody was shot': when((game) => game.news.at(-1)?.kind === 'mafia-killed')
};

export const actions = {
  ...common.actions,
  'begin the next day': apply((game) => (game.result ? game : beginDay(game))),
  'clear the floor': update(() => ({ speaker: 0 })),
  'give the next the floor': update(({ speaker }) => ({ speaker: speaker + 1 }))
};

export const chart = setup({
  types: { context: {} as Context<Names>, events: {} as GameEvent<Names>, meta: {} as Step<Names> },
  guards,
  actions
});

/** A state of this chart. A name that is not above, or not in the game's `Names`, fails to compile. */
export type State = Parameters<typeof chart.createStateConfig>[0];
