import { picture } from '../../../../engine/art/emblem';
import { attack, isWolf, unattacked } from '../../rules/village';
import { picking, type Definition } from '../role';

export const bigwolf: Definition = {
  side: 'wolves',
  emblem: picture('direwolf'),
  figure: { face: 'muzzle', coat: 'stripes', eyes: 'wild', trim: 'scar' },
  turn: {
    ...picking('bigwolf'),
    nights: 'every',
    whom: (game) => unattacked(game, 'village'),
    isSpent: (game) => game.deaths.some(({ seat }) => isWolf(game, seat)),
    effect: attack,
    passedRound: 'never',
    simplePlayer: { picks: 'enemy' }
  }
};
