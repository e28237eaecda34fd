import { picture } from '../../../../engine/art/emblem';
import { downFrom, isWolf } from '../../rules/village';
import { word } from '../../words';
import type { Definition } from '../role';

export const knight: Definition = {
  side: 'village',
  emblem: picture('shard-sword'),
  finePrint: word('book.role.knight'),
  onOwnDeath(game, { seat, cause }) {
    const wolf = cause === 'wolves' && downFrom(game, seat).find((each) => isWolf(game, each));
    return wolf ? { ...game, rusted: [...game.rusted, wolf] } : game;
  },
  marks: (game, seat) => (game.rusted.includes(seat) ? ['rusted'] : [])
};
