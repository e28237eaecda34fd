import { fault } from '../engine/faults';
import { isFullyDealt } from '../engine/table';
import { readRecord, setupOf, type GameRecord, type Outcome } from './record';
import { readMoves, replayRecord, standingAt, type Rejection } from './standing';

/** Unknown fields are kept, and a browser can neither store nor write out one that is very deep. */
const MAX_DEPTH = 100;

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner)));

/** The outcome that a record states, if it is a finished game's and names only seats at its table. */
function statedOutcome({ status = 'finished', outcome, players }: GameRecord): Outcome | undefined {
  if (status !== 'finished' || !outcome) return undefined;
  const seats = [...outcome.result.winners, ...outcome.deaths.map(({ seat }) => seat)];
  return seats.every((seat) => seat >= 1 && seat <= players.length) ? outcome : undefined;
}

/** Checks a record from a file, moves and all, and settles its `status` and `outcome`. */
export function admit(value: unknown): { record: GameRecord } | { error: Rejection } {
  const read = readRecord(value);
  if ('fault' in read) return { error: { move: null, fault: read.fault } };
  if (isDeeperThan(MAX_DEPTH, value))
    return { error: { move: null, fault: fault('tooDeep', { max: MAX_DEPTH }) } };

  const { record } = read;
  const status = record.status === 'abandoned' ? 'abandoned' : 'playing';
  const unfinished: GameRecord = { ...record, status, outcome: undefined };
  if (!isFullyDealt(setupOf(record))) {
    return record.moves.length === 0 && record.moderator !== 'tablet'
      ? { record: { ...unfinished, deal: 'cards' } }
      : { error: { move: null, fault: fault('notDealt') } };
  }

  // What a table saw happen stands, even if its moves no longer replay.
  const stated = statedOutcome(record);
  if (stated) return { record: { ...record, status: 'finished' } };

  const { position, refused } = replayRecord(record);
  if (refused) return { error: { move: refused.index, fault: refused.fault } };
  const { result, deaths } = standingAt(position);
  // The app says `playing` until the winners are announced, and the table has yet to hear them.
  return result && (record.status === undefined || record.status === 'finished')
    ? { record: { ...record, status: 'finished', outcome: { result, deaths } } }
    : { record: unfinished };
}

/** The deal and the moves as text, the same however a file spells or orders them. */
export function storyOf(record: GameRecord): string {
  const { rules, options, players, moves } = record;
  const told = readMoves(record).moves.map((move) =>
    move.tally ? Object.entries(move.tally).filter(([, votes]) => votes > 0) : move
  );
  const seats = players.map(({ name, role }) => [name.normalize(), role]);
  return JSON.stringify([rules, options, seats, moves.length, told]);
}

/** An id for a record without one, the same at every import. `crypto.subtle` needs HTTPS. */
export function idFor(record: GameRecord): string {
  const text = storyOf(record) + (record.startedAt ?? '');
  return [0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f, 0x9e3779b1]
    .map((factor) => {
      let hash = factor;
      for (let index = 0; index < text.length; index++) {
        hash = Math.imul(hash ^ text.charCodeAt(index), factor);
        hash ^= hash >>> 15;
      }
      return (hash >>> 0).toString(16).padStart(8, '0');
    })
    .join('');
}
