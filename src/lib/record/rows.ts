import type { Fault } from '../engine/faults';
import { keepingMarks } from './marks';
import { asSaved, readRecord, type SavedGame } from './record';
import { asLaterVersion } from './versions/game';

/** A game as it is stored. `writer` and `revision` keep two windows from both writing it. */
export interface Row {
  readonly id: string;
  readonly writer: string;
  readonly revision: number;
  readonly record: unknown;
  /** The writer's own count of its writes. A spare copy with no higher count is out of date. */
  readonly sequence?: number;
}

/** Who wants to write a game, and the revision that they last read or wrote; 0 for a new game. */
export type Claim = Pick<Row, 'writer' | 'revision'>;

/** The row that replaces the stored one, or `null` if another window has written the game in the meantime. */
export function nextRow(
  stored: Row | undefined,
  record: SavedGame,
  { writer, revision }: Claim
): Row | null {
  if (stored && stored.writer !== writer && stored.revision !== revision) return null;
  return {
    id: record.id,
    writer,
    revision: (stored?.revision ?? 0) + 1,
    record: keepingMarks(asLaterVersion(record, stored?.record), stored?.record)
  };
}

/** A stored game, or why it can't be opened. `raw` is what the store holds, for export either way. */
export type Loaded = { readonly raw: unknown; readonly revision: number } & (
  { record: SavedGame } | { fault: Fault }
);

export function readRow({ id, revision, record: raw }: Omit<Row, 'writer'>, now: string): Loaded {
  const read = readRecord(raw);
  return { raw, revision, ...('fault' in read ? read : { record: asSaved(read.record, id, now) }) };
}
