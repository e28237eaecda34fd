import { setup } from 'xstate';
import { stillToIdentify } from '../../../engine/capabilities/realCards';
import type { Context, Step } from '../../../engine/step';
import { rules } from '../../../games/werewolf';
import { LIBRARY } from '../../../games/werewolf/roles/library';
import {
  callsOn,
  couldBringNews,
  couldHaveBitten,
  couldHaveLostModel
} from '../../../games/werewolf/rules/calls';
import { dawn } from '../../../games/werewolf/rules/dawn';
import {
  dieOfRust,
  isRustDue,
  lastActNow,
  openLastAct
} from '../../../games/werewolf/rules/deaths';
import { rollCall } from '../../../games/werewolf/rules/deck';
import { judge } from '../../../games/werewolf/rules/end';
import type { Names, RoleId } from '../../../games/werewolf/rules/facts';
import { beginNight, makesMove } from '../../../games/werewolf/rules/night';
import { shownAtStart, showOpenCards } from '../../../games/werewolf/rules/start';
import {
  goWithoutVote,
  isElectionDue,
  isHeirDue,
  isVoteDue,
  voters
} from '../../../games/werewolf/rules/vote';
import { lastSpeaker } from '../../../games/werewolf/script/speakers';
import { vocabulary, type Asked, type GameEvent } from '../common';

const { when, update, apply, resolve, ...common } = vocabulary(rules, (game) =>
  callsOn(game, game.round).map(({ caller }) => caller)
);

interface Who {
  readonly caller: RoleId;
}

export const guards = {
  ...common.guards,
  'someone has won, or it is a draw': when((game) => !!judge(game).result),
  'a card is shown at the start': when((game) => shownAtStart(game).length > 0),
  'the game opens by day': when((game) => isElectionDue(game) || isVoteDue(game)),
  'the role makes a move tonight': ({ context }: Asked<Names>, { caller }: Who): boolean =>
    makesMove(context.game, caller),
  'the role needs its other screen': ({ context }: Asked<Names>, { caller }: Who): boolean =>
    makesMove(context.game, caller) && !!LIBRARY[caller].turn?.otherScreen?.isNeeded(context.game),
  'the lovers were called tonight': when((game) =>
    callsOn(game, game.round).some(({ caller }) => caller === 'lovers')
  ),
  'the Wolf Father was called tonight': when(couldHaveBitten),
  'the night could have brought private news': when(couldBringNews),
  'the Hunter has yet to shoot': when((game) => lastActNow(game)?.role === 'hunter'),
  'the Scapegoat has yet to bar voters': when((game) => lastActNow(game)?.role === 'scapegoat'),
  'the Sheriff is dead': when(isHeirDue),
  'a Sheriff is to be elected': when(isElectionDue),
  'the Sheriff must settle a tie': when(({ tie }) => tie?.goesTo === 'sheriff'),
  "today's vote is still to come": when(isVoteDue),
  'nobody may vote': when((game) => voters(game).length === 0),
  'the vote was tied': when(({ tie }) => tie !== null),
  'last words are owed': when((game) => lastSpeaker(game) !== null),
  "a wolf has the Knight's rust": when(isRustDue),
  "a Wild Child's model could have died": when(couldHaveLostModel)
};

export const actions = {
  ...common.actions,
  'call the next card': update(({ game }) => ({ toWake: stillToIdentify(game, rollCall(game)) })),
  "show the Innocent's card": apply(showOpenCards),
  'begin the next night': apply(beginNight),
  'resolve the night': resolve(dawn),
  'show the card of the last act': apply(openLastAct),
  'name the winners': apply(judge),
  'go without a vote': apply(goWithoutVote),
  'let the rust kill': resolve(dieOfRust)
};

export const chart = setup({
  types: { context: {} as Context<Names>, events: {} as GameEvent<Names>, meta: {} as Step<Names> },
  guards,
  actions
});

/** A state of this chart. A name that is not above, or not in the game's `Names`, fails to compile. */
export type State = Parameters<typeof chart.createStateConfig>[0];
