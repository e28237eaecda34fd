import { picture } from '../../../../engine/art/emblem';
import { living } from '../../../../engine/table';
import { attack, cardAt, unattacked } from '../../rules/village';
import { word } from '../../words';
import { picking, type Definition } from '../role';

export const whitewolf: Definition = {
  side: 'wolves',
  emblem: picture('wolf-howl'),
  finePrint: word('book.role.whitewolf'),
  turn: {
    ...picking('whitewolf', { nobody: word('pick.notTonight') }),
    nights: 'odd',
    whom: (game, holders) => unattacked(game, 'wolves').filter((seat) => !holders.includes(seat)),
    effect: attack,
    simplePlayer: {
      picks: 'anyone',
      // He needs the pack until the village is nearly gone.
      move(game, choose) {
        const rivals = unattacked(game, 'wolves').filter(
          (seat) => cardAt(game, seat) !== 'whitewolf'
        );
        const seat = rivals.length * 3 >= living(game).length ? choose(rivals) : null;
        return { type: 'act', role: 'whitewolf', seats: seat ? [seat] : [] };
      }
    }
  },
  playsAlone: true,
  winsAlone: (game, holder) => living(game).join() === String(holder)
};
