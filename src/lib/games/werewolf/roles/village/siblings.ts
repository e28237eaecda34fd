import { picture } from '../../../../engine/art/emblem';
import type { Definition } from '../role';

export const sister: Definition = {
  side: 'village',
  emblem: picture('bow-tie-ribbon'),
  copies: 2,
  neverSpare: true,
  meets: 'odd'
};

export const brother: Definition = {
  side: 'village',
  emblem: picture('three-friends'),
  copies: 3,
  neverSpare: true,
  meets: 'odd'
};
