import { picture } from '../../../../engine/art/emblem';
import { drawOne, type Draw } from '../../../../engine/chance';
import type { TurnMove } from '../../rules/moves';
import { becomeWolves } from '../../rules/village';
import { word } from '../../words';
import type { Definition } from '../role';

const ANSWERS = (['village', 'wolves'] as const).map((side) => ({
  label: word(`pick.hound.${side}`),
  move: { type: 'choose', side } as const
}));

const joinsWolves = (move: TurnMove): boolean => move.type === 'choose' && move.side === 'wolves';

const eitherSide = (draw: Draw): TurnMove => drawOne(ANSWERS, draw).move;

export const hound: Definition = {
  side: 'village',
  emblem: picture('sitting-dog'),
  turn: {
    nights: 'first',
    move: 'choose',
    screen: { prompt: 'show', question: word('say.turn.hound'), answers: ANSWERS },
    hasChoice: () => true,
    toldFirst: () => ({ says: word('secret.hound'), seats: [] }),
    effect: (game, { move, by }) => (joinsWolves(move) ? becomeWolves(game, by) : game),
    bringsLook: true,
    passedRound: 'never',
    words: {
      ask: word('say.turn.hound'),
      story: (move) => word(joinsWolves(move) ? 'story.hound.wolves' : 'story.hound.village')
    },
    simplePlayer: {
      picks: 'anyone',
      move: (_game, _choose, draw) => eitherSide(draw),
      randomMove: (_, draw) => eitherSide(draw)
    }
  }
};
