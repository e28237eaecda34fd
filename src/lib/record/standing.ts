import { fault, type Fault } from '../engine/faults';
import type { Game, News, Result } from '../engine/game';
import type { Move } from '../engine/moves';
import { isRecorded } from '../engine/capabilities/realCards';
import { isFullyDealt } from '../engine/table';
import { stepOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import { quote, readMove } from './moves';
import type { Outcome } from './outcome';
import { paperSheet } from './paper';
import { replay, skipAnnouncements, type Position, type Refused } from './position';
import { readRecord, setupOf, type GameRecord } from './record';

/** Where a game stands after its last move, as the `replay` command prints it. */
export interface Standing extends Record<string, unknown>, Omit<Outcome, 'result'> {
  readonly awaiting: string | null;
  readonly round: number;
  readonly news: readonly News[];
  readonly result: Result | null;
}

/** `move` is the index of the first illegal move, or `null` if the fault is not in a move. */
export interface Rejection {
  readonly move: number | null;
  readonly fault: Fault;
}

export const deathsOf = (game: Game): Outcome['deaths'] =>
  game.deaths.map(({ seat, cause }) => ({ seat, cause }));

/** The moves of a record, up to the first that is malformed. */
export function readMoves(record: GameRecord): { moves: Move[]; refused: Refused | null } {
  const rules = rulesOf(record);
  const moves: Move[] = [];
  const refusing = (why: Fault): ReturnType<typeof readMoves> => ({
    moves,
    refused: { index: moves.length, fault: why }
  });
  for (const value of record.moves) {
    const read = readMove(rules, value);
    if ('fault' in read) return refusing(read.fault);
    const { type } = read.move;
    if (!isRecorded(read.move)) return refusing(fault('unknownMove', { move: quote(type) }));
    moves.push(read.move);
  }
  return { moves, refused: null };
}

/** Replays a fully dealt record as far as its moves are good. */
export function replayRecord(record: GameRecord): { position: Position; refused: Refused | null } {
  const read = readMoves(record);
  const asWritten = read.moves.map((move, index) => ({
    ...(record.moves[index] as object),
    ...move
  }));
  const { position, refused } = replay(setupOf(record), read.moves, asWritten);
  return { position, refused: refused ?? read.refused };
}

export function standingAt(position: Position): Standing {
  const { snapshot } = skipAnnouncements(position);
  const { game } = snapshot.context;
  const awaiting = stepOf(snapshot).awaits ?? null;
  const { round, roleChanges, news, result } = game;
  return {
    awaiting,
    round,
    deaths: deathsOf(game),
    ...(roleChanges.length > 0 && { roleChanges }),
    news,
    result,
    ...rulesOf(game).standing(game, awaiting)
  };
}

export function standingOf(value: unknown): { standing: Standing } | { error: Rejection } {
  const read = readRecord(value);
  if ('fault' in read) return { error: { move: null, fault: read.fault } };
  if (paperSheet(read.record)) return { error: { move: null, fault: fault('onlySheet') } };
  if (!isFullyDealt(setupOf(read.record)))
    return { error: { move: null, fault: fault('notDealt') } };
  const { position, refused } = replayRecord(read.record);
  return refused
    ? { error: { move: refused.index, fault: refused.fault } }
    : { standing: standingAt(position) };
}
