// Corrects one player's nomination, and leaves the later ones as they were.
import type { Seat } from '../engine/game';
import type { Move } from '../engine/moves';
import { playMove, rewind, skipAnnouncements, type Position } from './position';

const indexOf = ({ moves }: Position, { type, by }: Move): number =>
  moves.findLastIndex((move) => move.type === type && move.by === by);

/** The move that this one would replace: the same player's last of its kind. */
export const replacedBy = (position: Position, move: Move): Move | undefined =>
  position.moves[indexOf(position, move)];

/** Those of the seats that this move could have named instead. */
export function couldHaveNamed(position: Position, move: Move, seats: readonly Seat[]): Seat[] {
  const { snapshot } = skipAnnouncements(rewind(position, indexOf(position, move)));
  return seats.filter((target) => snapshot.can({ ...move, target }));
}

/** Replays the game with the corrected move. It gives `null` if that or a later move would be refused. */
export function withCorrection(position: Position, move: Move): Position | null {
  const index = indexOf(position, move);
  if (index < 0) return null;
  return [move, ...position.moves.slice(index + 1)].reduce<Position | null>(
    (at, each) => at && playMove(at, each),
    rewind(position, index)
  );
}
