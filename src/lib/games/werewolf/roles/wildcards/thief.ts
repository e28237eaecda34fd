import { picture } from '../../../../engine/art/emblem';
import { drawOne, type Draw } from '../../../../engine/chance';
import { changeRole } from '../../../../engine/table';
import type { Game, RoleId } from '../../rules/facts';
import type { TurnMove } from '../../rules/moves';
import { becomeWolves } from '../../rules/village';
import { word } from '../../words';
import type { Definition } from '../role';

/** The reader has checked that each is a role of this game. */
export const sparesOf = ({ spare = [] }: Game): readonly RoleId[] => spare as readonly RoleId[];

const mustSteal = (game: Game): boolean =>
  sparesOf(game).every((role) => game.wolfCards.includes(role));

const anyChoice = (game: Game, draw: Draw): TurnMove => ({
  type: 'steal',
  card: drawOne(mustSteal(game) ? ([1, 2] as const) : ([1, 2, null] as const), draw)
});

const KEEP = { label: word('pick.thief.keep'), move: { type: 'steal', card: null } } as const;
const TAKE = [
  { label: word('pick.thief.first'), move: { type: 'steal', card: 1 } },
  { label: word('pick.thief.second'), move: { type: 'steal', card: 2 } }
] as const;

export const thief: Definition = {
  side: 'village',
  emblem: picture('hood'),
  finePrint: word('book.role.thief'),
  neverSpare: true,
  turn: {
    nights: 'first',
    move: 'steal',
    screen: { prompt: 'show', question: word('pick.thief.may'), answers: [KEEP, ...TAKE] },
    otherScreen: {
      when: "Both spare cards are of the wolves' side",
      isNeeded: mustSteal,
      screen: { prompt: 'show', question: word('pick.thief.must'), answers: TAKE }
    },
    hasChoice: (game) => sparesOf(game).length > 0,
    objection: (game, move) =>
      move.type === 'steal' && move.card === null && mustSteal(game)
        ? { says: word('fault.mustSteal'), values: {} }
        : null,
    effect(game, { move, by }) {
      const role = move.type === 'steal' && move.card && sparesOf(game)[move.card - 1];
      if (!role) return game;
      const joined = game.wolfCards.includes(role) ? becomeWolves(game, by) : game;
      return by.reduce((each, seat) => changeRole(each, seat, role), joined);
    },
    bringsLook: true,
    passedRound: 'never',
    words: {
      ask: word('say.turn.thief'),
      story: (move) => word('card' in move && move.card ? 'story.thief.took' : 'story.thief.kept')
    },
    simplePlayer: {
      picks: 'anyone',
      move: (game, _, draw) => anyChoice(game, draw),
      randomMove: anyChoice
    }
  }
};
