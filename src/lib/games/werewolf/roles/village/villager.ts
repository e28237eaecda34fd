import { picture } from '../../../../engine/art/emblem';
import type { Definition } from '../role';

export const villager: Definition = {
  side: 'village',
  emblem: picture('pitchfork'),
  copies: 'any'
};
