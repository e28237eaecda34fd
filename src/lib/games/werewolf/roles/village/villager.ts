import { picture } from '../../../../engine/art/emblem';
import { TOWNSMAN } from '../../../../engine/art/figure';
import type { Definition } from '../role';

export const villager: Definition = {
  side: 'village',
  emblem: picture('farmer'),
  figure: TOWNSMAN,
  copies: 'any'
};
