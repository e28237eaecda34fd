import { setup } from 'xstate';
import { stillToIdentify } from '../../../engine/capabilities/realCards';
import type { Context, Step } from '../../../engine/step';
import { rules } from '../../../games/classic';
import { newLovers } from '../../../games/classic/abilities/pair';
import { rollCall } from '../../../games/classic/rules/cards';
import { dawn } from '../../../games/classic/rules/dawn';
import { openLastShot, shooter } from '../../../games/classic/rules/deaths';
import { judge } from '../../../games/classic/rules/end';
import type { Names } from '../../../games/classic/rules/facts';
import {
  beginNight,
  couldRecruitTonight,
  meetingsOn,
  takesTurn,
  turnsOn
} from '../../../games/classic/rules/night';
import { owedLastWords } from '../../../games/classic/script/speakers';
import { vocabulary, type Asked, type GameEvent } from '../common';

const { when, update, apply, resolve, ...common } = vocabulary(rules, (game) =>
  turnsOn(game, game.round).map(({ role }) => role)
);

export const guards = {
  ...common.guards,
  'someone has won, or it is a draw': when((game) => !!judge(game).result),
  'some have yet to meet': ({ context }: Asked<Names>): boolean => context.toWake.length > 0,
  'the role makes a move tonight': (
    { context }: Asked<Names>,
    { caller }: { caller: Names['caller'] }
  ): boolean => takesTurn(context.game, caller),
  'a recruiter was called tonight': when(couldRecruitTonight),
  'Cupid paired two players tonight': when((game) => newLovers(game).length > 0),
  'a last shot is left': when((game) => shooter(game) !== null),
  'last words are owed': when((game) => owedLastWords(game).length > 0),
  'another is owed last words': ({ context }: Asked<Names>): boolean =>
    context.speaker + 1 < owedLastWords(context.game).length,
  'the vote was tied': when((game) => game.tied !== null)
};

export const actions = {
  ...common.actions,
  'begin the next night': apply(beginNight),
  'call the next card': update(({ game }) => ({ toWake: stillToIdentify(game, rollCall(game)) })),
  'line up the meetings': update(({ game }) => ({ toWake: meetingsOn(game, game.round) })),
  'resolve the night': resolve(dawn),
  "show the shooter's card": apply(openLastShot),
  'go on to the next speaker': update(({ speaker }) => ({ speaker: speaker + 1 })),
  'reset the speakers': update(() => ({ speaker: 0 })),
  'name the winners': apply(judge)
};

export const chart = setup({
  types: { context: {} as Context<Names>, events: {} as GameEvent<Names>, meta: {} as Step<Names> },
  guards,
  actions
});

/** A state of this chart. A name that is not above, or not in the game's `Names`, fails to compile. */
export type State = Parameters<typeof chart.createStateConfig>[0];
