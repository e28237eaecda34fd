// A vote given round the table is corrected where it stands in the record, so the later votes stay.
import type { Seat } from '../engine/game';
import type { Move } from '../engine/moves';
import { sceneOf } from '../machines/game';
import { rulesOf } from '../machines/ruleSets';
import { decide, rewind, seek, stepId, type Position } from './position';

/** The votes that can still be corrected, in the order in which they were given. */
export const votesGiven = ({ setup, snapshot }: Position): readonly Move[] =>
  rulesOf(setup).view.named?.(sceneOf(snapshot)) ?? [];

export const voteBy = (position: Position, voter: Seat | undefined): Move | undefined =>
  votesGiven(position).find(({ by }) => by === voter);

/** The same game with this vote in place of its voter's, or `null` if that is illegal or changes nothing. */
export function withVoteRecast(position: Position, { by, target = null }: Move): Position | null {
  const given = voteBy(position, by);
  if (!given || given.target === target) return null;
  const index = position.moves.findLastIndex((move) => move.type === given.type && move.by === by);
  const retold = position.moves
    .slice(index)
    .map((move, later) => (later === 0 ? { ...move, target } : move))
    .reduce<Position | null>((at, move) => at && decide(at, move), rewind(position, index));
  return retold && seek(retold, stepId(position.snapshot));
}
