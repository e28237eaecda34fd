import { picture } from '../../../../engine/art/emblem';
import { attack, isWolf, unattacked } from '../../rules/village';
import { picking, type Definition } from '../role';

export const bigwolf: Definition = {
  side: 'wolves',
  emblem: picture('direwolf'),
  turn: {
    ...picking('bigwolf'),
    nights: 'every',
    whom: (game) => unattacked(game, 'village'),
    isSpent: (game) => game.deaths.some(({ seat }) => isWolf(game, seat)),
    effect: attack,
    passedRound: 'second',
    simplePlayer: { picks: 'enemy' }
  }
};
