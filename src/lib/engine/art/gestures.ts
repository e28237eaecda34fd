import type { Key } from '../../messages/keys';
import { picture, type Emblem } from './emblem';

/** How a host answers a check without a sound. */
export const GESTURES = {
  thumbUp: { name: 'gesture.thumbUp', emblem: picture('thumb-up') },
  thumbDown: { name: 'gesture.thumbDown', emblem: picture('thumb-down') },
  salute: { name: 'gesture.salute', emblem: picture('thumb-up') },
  nod: { name: 'gesture.nod', emblem: picture('check-mark') },
  shake: { name: 'gesture.shake', emblem: picture('cancel') },
  shrug: { name: 'gesture.shrug', emblem: picture('shrug') },
  point: { name: 'gesture.point', emblem: picture('pointing') },
  touch: { name: 'gesture.touch', emblem: picture('hand') }
} as const satisfies Record<string, { name: Key; emblem: Emblem }>;

export type Gesture = keyof typeof GESTURES;
