import { setup } from 'xstate';
import type { Context, Step } from '../../../engine/step';
import { isFullyDealt } from '../../../engine/table';
import { rules } from '../../../games/azerbaijani';
import { dawn } from '../../../games/azerbaijani/rules/dawn';
import { beginDay, mayShowCard, signalForfeits } from '../../../games/azerbaijani/rules/day';
import { judge } from '../../../games/azerbaijani/rules/end';
import type { Names } from '../../../games/azerbaijani/rules/facts';
import { dueTonight, traitorSawCard } from '../../../games/azerbaijani/rules/night';
import {
  crownOnlyHeir,
  heirs,
  isMourning,
  promoteVice
} from '../../../games/azerbaijani/rules/titles';
import { nextVoter } from '../../../games/azerbaijani/rules/votes';
import { vocabulary, type Asked, type GameEvent } from '../common';

const { when, update, apply, resolve, isAllowed, ...common } = vocabulary(rules, dueTonight);

export const guards = {
  ...common.guards,
  'someone has won, or it is a draw': when((game) => !!judge(game).result),
  'some cards are still unknown': when((game) => !isFullyDealt(game)),
  'every voter has named a player or passed': when((game) => nextVoter(game) === null),
  'the move names at least one suspect': (asked: Asked<Names>): boolean =>
    asked.event.type === 'suspects' && asked.event.seats.length > 0 && isAllowed(asked),
  'another suspect has yet to speak': ({ context }: Asked<Names>): boolean =>
    context.speaker + 1 < context.game.suspects.length,
  'the Commissar shows their card': ({ context, event }: Asked<Names>): boolean =>
    event.type === 'showCard' && mayShowCard(context.game, event.by),
  'a dead clan or town player signals': (asked: Asked<Names>): boolean =>
    asked.event.type === 'signal' &&
    isAllowed(asked) &&
    signalForfeits(asked.context.game, asked.event.by),
  'the Traitor sees a card': when(traitorSawCard),
  'the Kamikaze has a last act': when((game) => game.lastActs[0]?.type === 'blast'),
  'the Wolf has a last act': when((game) => game.lastActs[0]?.type === 'revenge'),
  'several Mafiosi could become Don': when((game) => heirs(game).length > 1),
  'only one Mafioso can become Don': when((game) => heirs(game).length === 1),
  'the Commissar is dead and the Vice alive': when(isMourning)
};

export const actions = {
  ...common.actions,
  'begin day 1': apply(beginDay),
  'start with the first speaker': update(() => ({ speaker: 0 })),
  'give the next suspect the floor': update(({ speaker }) => ({ speaker: speaker + 1 })),
  'resolve the night': resolve(dawn),
  'name the winners': apply(judge),
  'make the last Mafioso the Don': apply(crownOnlyHeir),
  'make the Vice the Commissar': apply(promoteVice)
};

export const chart = setup({
  types: { context: {} as Context<Names>, events: {} as GameEvent<Names>, meta: {} as Step<Names> },
  guards,
  actions
});

/** A state of this chart fails to compile if it uses a name that is not above or in the game's `Names`. */
export type State = Parameters<typeof chart.createStateConfig>[0];
