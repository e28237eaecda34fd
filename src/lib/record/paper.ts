import type { Sheet } from '../engine/capabilities/scoring';
import { findRules } from '../machines/game/ruleSets';
import type { GameRecord } from './record';
import { isOnPaper } from './sheet';

/** The sheet of a game that was judged on paper. */
export const paperSheet = (record: GameRecord): Sheet | undefined =>
  findRules(record.rules)?.scoring && isOnPaper(record) ? record.sheet : undefined;

/** A record as it is stored and exported: a game with a sheet has no `moves` field. */
export function asStored<R extends GameRecord>(record: R): Omit<R, 'moves'> {
  const { moves, ...rest } = record;
  return moves.length === 0 && paperSheet(record) ? rest : record;
}
