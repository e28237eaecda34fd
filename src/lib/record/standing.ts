import { stepOf } from '../machines/game';
import { rulesOf } from '../rules';
import { fault, type Fault } from '../rules/faults';
import type { Game, News, Result } from '../rules/game';
import type { DecisionType, Move } from '../rules/moves';
import { isFullyDealt } from '../rules/table';
import { readMove } from './moves';
import { replay, settle, type Position, type Refused } from './position';
import { readRecord, setupOf, type GameRecord, type Outcome } from './record';

/** Where a game stands after its last move, as the `replay` command prints it. */
export interface Standing extends Record<string, unknown> {
  readonly awaiting: DecisionType | null;
  readonly round: number;
  readonly deaths: Outcome['deaths'];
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
export function readMoves(values: readonly unknown[]): { moves: Move[]; refused: Refused | null } {
  const moves: Move[] = [];
  for (const value of values) {
    const read = readMove(value);
    if ('fault' in read) return { moves, refused: { index: moves.length, fault: read.fault } };
    moves.push(read.move);
  }
  return { moves, refused: null };
}

/** Replays a fully dealt record as far as its moves are good. */
export function replayRecord(
  record: GameRecord,
  watch?: Parameters<typeof replay>[2]
): { position: Position; refused: Refused | null } {
  const read = readMoves(record.moves);
  const { position, refused } = replay(setupOf(record), read.moves, watch);
  return { position, refused: refused ?? read.refused };
}

export function standingAt(position: Position): Standing {
  const { snapshot } = settle(position);
  const { game } = snapshot.context;
  const awaiting = stepOf(snapshot).awaits ?? null;
  const { round, news, result } = game;
  return {
    awaiting,
    round,
    deaths: deathsOf(game),
    news,
    result,
    ...rulesOf(game).standing(game, awaiting)
  };
}

export function standingOf(value: unknown): { standing: Standing } | { error: Rejection } {
  const read = readRecord(value);
  if ('fault' in read) return { error: { move: null, fault: read.fault } };
  if (!isFullyDealt(setupOf(read.record)))
    return { error: { move: null, fault: fault('notDealt') } };
  const { position, refused } = replayRecord(read.record);
  return refused
    ? { error: { move: refused.index, fault: refused.fault } }
    : { standing: standingAt(position) };
}
