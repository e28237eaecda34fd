import { fault } from '../engine/faults';
import type { Played } from '../engine/scoring';
import { isFullyDealt } from '../engine/table';
import { rulesOf } from '../machines/ruleSets';
import { paperSheet } from './paper';
import { gameAt, settle } from './position';
import { setupOf, type GameRecord, type Player } from './record';
import { replayRecord, type Rejection } from './standing';

/** A finished game, with all that its points and its protocol need. */
export interface Finished extends Played {
  readonly players: readonly Player[];
  /** `null` for a game judged on paper. */
  readonly fouls: readonly number[] | null;
}

/** Takes a record's sheet, or replays it for one. `finished` is `null` if the game is not over. */
export function finishedOf(
  record: GameRecord
): { finished: Finished | null } | { error: Rejection } {
  const { players, awards = {}, penalties = {}, status } = record;
  const { scoring } = rulesOf(record);
  const game = { players, roles: players.map(({ role }) => role ?? ''), awards, penalties };
  const paper = paperSheet(record);
  if (paper)
    return { finished: status === 'abandoned' ? null : { ...game, sheet: paper, fouls: null } };
  if (!isFullyDealt(setupOf(record)))
    return record.moves.length > 0
      ? { error: { move: null, fault: fault('notDealt') } }
      : { finished: null };

  const { position, refused } = replayRecord(record);
  if (refused) return { error: { move: refused.index, fault: refused.fault } };
  const facts = gameAt(settle(position));
  // As in an import, a game that says it is still being played is so until its winners are announced.
  const sheet = (status ?? 'finished') === 'finished' && scoring?.sheetOf(facts);
  return { finished: scoring && sheet ? { ...game, sheet, fouls: scoring.fouls(facts) } : null };
}
