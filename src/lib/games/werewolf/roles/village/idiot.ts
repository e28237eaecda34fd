import { picture } from '../../../../engine/art/emblem';
import { showCard } from '../../../../engine/table';
import { cardAt } from '../../rules/village';
import { word } from '../../words';
import type { Definition } from '../role';

export const idiot: Definition = {
  side: 'village',
  emblem: picture('jester-hat'),
  finePrint: word('book.role.idiot'),
  survivesVote(game, holder) {
    if (game.spared.includes(holder)) return null;
    const sheriff = game.sheriff === holder ? null : game.sheriff;
    return showCard({ ...game, sheriff, spared: [...game.spared, holder] }, holder);
  },
  diesWith: (game, holder, dead) =>
    game.spared.includes(holder) && cardAt(game, dead) === 'elder' && 'pardon'
};
