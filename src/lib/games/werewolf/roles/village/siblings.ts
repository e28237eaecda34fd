import { picture } from '../../../../engine/art/emblem';
import type { Definition } from '../role';

export const sister: Definition = {
  side: 'village',
  emblem: picture('two-shadows'),
  figure: { face: 'fine', coat: 'gown', eyes: 'lashes', mouth: 'smile', hair: 'plaits' },
  copies: 2,
  neverSpare: true,
  meets: 'odd'
};

export const brother: Definition = {
  side: 'village',
  emblem: picture('three-friends'),
  figure: { face: 'square', coat: 'smock', eyes: 'calm', mouth: 'smile', hair: 'shock' },
  copies: 3,
  neverSpare: true,
  meets: 'odd'
};
