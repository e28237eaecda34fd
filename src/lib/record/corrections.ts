// Corrects one earlier move, and leaves the later ones as they were.
import type { Seat } from '../engine/game';
import type { Move } from '../engine/moves';
import {
  advanceToStep,
  advanceWhile,
  playMove,
  rewind,
  skipAnnouncements,
  stepId,
  type Position
} from './position';

/** At `index`, so many moves are dropped and these are put in their place. */
export interface Edit {
  readonly index: number;
  readonly drop: number;
  readonly put: readonly Move[];
}

export const inverseOf = ({ moves }: Position, { index, drop, put }: Edit): Edit => ({
  index,
  drop: put.length,
  put: moves.slice(index, index + drop)
});

/** The edited game, or else the index that the first move to be refused has in the unedited one. */
type Edited = { position: Position; inTheWay: null } | { position: null; inTheWay: number };

/** Replays a game with an edit, and goes on to the step that it was at. If that step no longer comes, it goes past those that were heard. */
export function withEdit(position: Position, { index, drop, put }: Edit): Edited {
  let at = rewind(position, index);
  for (const [place, move] of [...put, ...position.moves.slice(index + drop)].entries()) {
    const next = playMove(at, move);
    if (!next) return { position: null, inTheWay: index + drop + place - put.length };
    at = next;
  }
  const [id, heard] = [stepId(position.snapshot), position.stepsSinceMove.map(stepId)];
  const same = advanceToStep(at, id);
  const isThere = stepId(same.snapshot) === id;
  return {
    position: isThere ? same : advanceWhile(at, (step) => heard.includes(stepId(step))),
    inTheWay: null
  };
}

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
  return withEdit(position, { index, drop: 1, put: [move] }).position?.afterLastMove ?? null;
}
