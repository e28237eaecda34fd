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
  'the move is legal and ends the game': (asked: Asked<Names>): boolean =>
    isMove(asked.event) && isAllowed(asked) && !!rules.play(asked.context.game, asked.event).result,
  'every living player has spoken': when((game) => game.stage !== 'speeches'),
  'a vote is due': when((game) => game.stage === 'vote'),
  'the same players are tied again': when((game) => game.stage === 'removeAll'),
  'a removal has cancelled the vote': when(isCancelled),
  'a player was voted out today': when((game) => votedOutOn(game, game.round).length > 0),
  'another tied player has yet to speak': ({ context: { speaker, game } }: Asked<Names>): boolean =>
    speaker + 1 < game.candidates.length,
  'another voted-out player has yet to speak': ({
    context: { speaker, game }
  }: Asked<Names>): boolean => speaker + 1 < votedOutOn(game, game.round).length,
  'nobody wakes at this call': (
    { context }: Asked<Names>,
    { caller }: { caller: Caller }
  ): boolean => awake(context.game, caller).length === 0,
  'a side has won': when(({ result }) => !!result && result.side !== 'draw'),
  'a player was shot last night': when((game) => game.news.at(-1)?.kind === 'mafia-killed')
};

export const actions = {
  ...common.actions,
  'begin the next day': apply((game) => (game.result ? game : beginDay(game))),
  'start with the first speaker': update(() => ({ speaker: 0 })),
  'give the next speaker the floor': update(({ speaker }) => ({ speaker: speaker + 1 }))
};

export const chart = setup({
  types: { context: {} as Context<Names>, events: {} as GameEvent<Names>, meta: {} as Step<Names> },
  guards,
  actions
});

/** A state of this chart fails to compile if it uses a name that is not above or in the game's `Names`. */
export type State = Parameters<typeof chart.createStateConfig>[0];
