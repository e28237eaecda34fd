import { picture } from '../../../../engine/art/emblem';
import { isAlive, living } from '../../../../engine/table';
import { pickedOn } from '../../rules/village';
import { word } from '../../words';
import { picking, type Definition } from '../role';

export const raven: Definition = {
  side: 'village',
  emblem: picture('raven'),
  finePrint: word('book.role.raven'),
  turn: { ...picking('raven'), nights: 'every', whom: living, simplePlayer: { picks: 'enemy' } },
  addsVotes: (game) =>
    (game.lastCount ? [] : pickedOn(game, 'raven'))
      .filter((seat) => isAlive(game, seat))
      .map((seat) => ({ seat, votes: 2 }))
};
