import { picture } from '../../../../engine/art/emblem';
import { entitle, living, titled } from '../../../../engine/table';
import { word } from '../../words';
import { picking, type Definition } from '../role';

export const cupid: Definition = {
  side: 'village',
  emblem: picture('cupidon-arrow'),
  finePrint: word('book.role.cupid'),
  turn: {
    ...picking('cupid', { count: 2 }),
    nights: 'first',
    whom: living,
    count: 2,
    mustPick: true,
    effect: (game, { picked }) => entitle(game, 'lover', ...picked),
    bringsLook: true,
    simplePlayer: { picks: 'anyone' }
  },
  gathers: 'lovers',
  onCard(game, holder) {
    const seats = titled(game, 'lover');
    return seats.length > 0 && !seats.includes(holder)
      ? [{ says: word('secret.paired'), seats }]
      : [];
  }
};
