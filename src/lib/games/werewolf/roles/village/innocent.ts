import { picture } from '../../../../engine/art/emblem';
import type { Definition } from '../role';

export const innocent: Definition = {
  side: 'village',
  emblem: picture('daisy'),
  figure: { face: 'fine', coat: 'smock', eyes: 'calm', mouth: 'smile', hair: 'curls' },
  neverSpare: true,
  isShownAtStart: true
};
