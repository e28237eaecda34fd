import { picture } from '../../../../engine/art/emblem';
import type { Seat } from '../../../../engine/game';
import type { Game } from '../../rules/facts';
import { becomeWolves, otherPlayers, pickedOn, turnOn } from '../../rules/village';
import { word } from '../../words';
import { picking, type Definition } from '../role';

export function modelOf(game: Game, holder: Seat): Seat | null {
  const turn = turnOn(game, 'wildchild', 1);
  return (turn?.by.includes(holder) && turn.picked[0]) || null;
}

export const wildchild: Definition = {
  side: 'village',
  emblem: picture('footprint'),
  turn: {
    ...picking('wildchild', {}),
    nights: 'first',
    whom: otherPlayers,
    mustPick: true,
    simplePlayer: { picks: 'anyone' }
  },
  onOtherDeath: (game, holder, dead) =>
    modelOf(game, holder) === dead ? becomeWolves(game, [holder]) : game,
  marks: (game, seat) => (pickedOn(game, 'wildchild', 1).includes(seat) ? ['model'] : []),
  onCard(game, holder) {
    const model = modelOf(game, holder);
    return model ? [{ says: word('secret.model'), seats: [model] }] : [];
  }
};
