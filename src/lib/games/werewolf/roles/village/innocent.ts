import { picture } from '../../../../engine/art/emblem';
import type { Definition } from '../role';

export const innocent: Definition = {
  side: 'village',
  emblem: picture('candle-light'),
  neverSpare: true,
  isShownAtStart: true
};
