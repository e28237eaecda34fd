// A host removes a player who has left the game, or has broken the table's rules.
import type { Key } from '../../messages/keys';
import type { Seat } from '../game';
import { PICK, type MoveKind, type MoveOf } from '../moves';

export const EXPEL = {
  fields: { ...PICK, reason: ['foul', 'left'], beforeEnd: 'flag' },
  forLeaver: { reason: 'left' },
  conduct: 'whileWaiting'
} as const satisfies MoveKind;

export type Expel = MoveOf<{ expel: typeof EXPEL }>;

/** A player who was removed gets no last shot. */
export const isRemoval = (cause: string): boolean => cause === 'left' || cause === 'foul';

/** Lists the two removals as a seat's menu offers them, in a game's own words. */
export const removalsOf = (
  target: Seat,
  { foul, warning }: { foul: Key; warning: Key }
): { move: Expel; name: Key; warning: Key }[] => [
  { move: { type: 'expel', target, reason: 'left' }, name: 'conduct.left', warning },
  { move: { type: 'expel', target, reason: 'foul' }, name: foul, warning }
];
