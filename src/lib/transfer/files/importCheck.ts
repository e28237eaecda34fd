import * as v from 'valibot';
import { fault, type Fault } from '../../engine/faults';
import { isFullyDealt } from '../../engine/table';
import { rulesOf } from '../../machines/game/ruleSets';
import { isSame } from '../../record/versions/edits';
import { storyOf } from '../../record/versions/game';
import { hashOf } from '../../record/versions/lineage';
import { isObject } from '../../record/moves';
import { deathsBeginWith, isSameOutcome, outcomeOf, outcomeSchema } from '../../record/outcome';
import { paperSheet } from '../../record/paper';
import { gameAt, skipAnnouncements } from '../../record/position';
import { readRecord, setupOf, type GameRecord } from '../../record/record';
import { outcomeOfSheet } from '../../record/sheet';
import { replayRecord, type Rejection } from '../../record/standing';

/** Unknown fields are kept, and a browser can neither store nor write out one that is very deep. */
const MAX_DEPTH = 100;

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner)));

export const isTooDeep = (value: unknown): Fault | null =>
  isDeeperThan(MAX_DEPTH, value) ? fault('tooDeep', { max: MAX_DEPTH }) : null;

/** The first release had no step for settling the suspects: it saved the first vote, with their list. */
export function withShortlistStep(value: unknown): unknown {
  if (!isObject(value) || !isObject(value.progress)) return value;
  const { progress } = value;
  if (progress.step !== 'firstVote' || !Array.isArray(progress.shortlist)) return value;
  return { ...value, progress: { ...progress, step: 'shortlist' } };
}

/** Checks a record from a file, moves and all, and settles its `status` and `outcome`. */
export function admit(value: unknown): { record: GameRecord } | { error: Rejection } {
  const read = readRecord(withShortlistStep(value));
  if ('fault' in read) return { error: { move: null, fault: read.fault } };
  const tooDeep = isTooDeep(value);
  if (tooDeep) return { error: { move: null, fault: tooDeep } };

  const { record } = read;
  const status = record.status === 'abandoned' ? 'abandoned' : 'playing';
  const unfinished: GameRecord = { ...record, status, outcome: undefined };
  const sheet = paperSheet(record);
  if (sheet && status === 'abandoned') return { record: unfinished };
  if (sheet) {
    const outcome = outcomeOfSheet(rulesOf(record), setupOf(record).roles, sheet);
    return { record: { ...record, status: 'finished', outcome } };
  }
  if (!isFullyDealt(setupOf(record))) {
    return record.moves.length === 0 && record.moderator !== 'tablet'
      ? { record: { ...unfinished, deal: 'cards' } }
      : { error: { move: null, fault: fault('notDealt') } };
  }

  const { position, refused } = replayRecord(record);
  const game = gameAt(skipAnnouncements(position));
  const { result, deaths } = game;
  // A record stays `playing` until the winners are announced, so the table has yet to hear them.
  const mayBeOver = record.status === undefined || record.status === 'finished';
  const stated = mayBeOver ? record.outcome : undefined;
  if (refused && !stated) return { error: { move: refused.index, fault: refused.fault } };

  if (result && mayBeOver) {
    const given = outcomeOf(result, game);
    // A file that does not say who changed sides is not wrong, but the standings need to know.
    const isWhole = isSame(stated?.sideChanges ?? [], given.sideChanges ?? []);
    const outcome = stated && isWhole && isSameOutcome(stated, given) ? stated : given;
    return { record: { ...record, status: 'finished', outcome } };
  }
  // A stated outcome is trusted if the moves are damaged, or the last ones are missing.
  const stands = stated && (refused || deathsBeginWith(stated.deaths, deaths));
  return { record: stands ? { ...record, status: 'finished' } : unfinished };
}

/** Whether `admit` has overruled the outcome that came with a record. */
export const wasOverruled = (value: unknown, admitted: GameRecord): boolean =>
  isObject(value) &&
  isObject(value.outcome) &&
  !(
    admitted.outcome &&
    v.is(outcomeSchema, value.outcome) &&
    isSameOutcome(value.outcome, admitted.outcome)
  );

/** A stored game with the outcome that an import would give it now; `null` if it has that already. */
export function withTrueOutcome(stored: unknown): object | null {
  if (!isObject(stored) || stored.status !== 'finished' || !stored.outcome) return null;
  const admitted = admit(stored);
  if ('error' in admitted) {
    const read = readRecord(stored);
    return 'record' in read && !read.record.outcome ? { ...stored, outcome: undefined } : null;
  }
  if (!wasOverruled(stored, admitted.record)) return null;
  // Long after its import, a game that proves unfinished must not become the one to resume.
  const { outcome } = admitted.record;
  return { ...stored, outcome, status: outcome ? 'finished' : 'abandoned' };
}

const MAX_ID_LENGTH = 200;

/** A record's own id if it fits in an address, or else a hash that is the same at every import. */
export function idFor(record: GameRecord): string {
  const { id } = record;
  if (!id) return hashOf(storyOf(record) + (record.startedAt ?? ''));
  return id.length > MAX_ID_LENGTH || /\p{Surrogate}/u.test(id) ? hashOf(id) : id;
}
