import { stepOf } from '../machines/game';
import { PHASE_OF } from '../machines/step';
import { rulesOf } from '../rules';
import { fault } from '../rules/faults';
import type { Setup } from '../rules/game';
import { isMove, type Decision, type Move } from '../rules/moves';
import { dealtTo, isFullyDealt } from '../rules/table';
import { replay, seek, settle, stepId, type Position, type Refused } from './position';
import { readProgress, type Progress } from './progress';
import { setupOf, type SavedGame } from './record';
import { deathsOf, readMoves, replayRecord } from './standing';

/** A game on the table: the record that it came from, and where it stands now. */
export interface LiveGame {
  readonly record: SavedGame;
  readonly position: Position;
  readonly progress: Progress;
}

/** Retells the introduction of real cards, so that undo can take back a wrong tap there too. */
function withRealCards(setup: Setup, [ward, ...moves]: readonly Move[]): Position {
  const blank = { ...setup, roles: setup.roles.map(() => null) };
  const introduction = rulesOf(setup).introduction.flatMap((role): Decision[] => [
    { type: 'identify', role, seats: dealtTo(setup, role) },
    ...(role === 'mayor' && ward ? [ward] : [])
  ]);
  return replay(blank, [...introduction, ...moves]).position;
}

function positionOf(
  record: SavedGame,
  { ward }: Progress
): { position: Position; refused: Refused | null } {
  const setup = setupOf(record);
  if (!isFullyDealt(setup)) {
    const position = withRealCards(setup, ward ? [{ type: 'protect', target: ward }] : []);
    return {
      position,
      refused: record.moves.length > 0 ? { index: 0, fault: fault('notDealt') } : null
    };
  }
  const replayed = replayRecord(record);
  const moves = replayed.position.decisions.filter(isMove);
  const retold =
    record.deal === 'cards' && moves.length > 0 && rulesOf(setup).introduction.length > 0;
  return retold ? { ...replayed, position: withRealCards(setup, moves) } : replayed;
}

/** Replays a save and goes on to its stored step. A damaged one stops after its last good move. */
export function resume(record: SavedGame): { live: LiveGame; refused: Refused | null } {
  const stored = readProgress(record.progress);
  const { position, refused } = positionOf(record, stored);
  const progress = refused
    ? readProgress({ marks: stored.marks, namesLovers: stored.namesLovers })
    : stored;
  // A finished game opens at its end even with no stored step, or saving it would unfinish it.
  const from = record.status === 'finished' && !refused ? settle(position) : position;
  return { live: { record, position: seek(from, progress.step), progress }, refused };
}

/** Moves that are unchanged are written as they were read, with any fields that we do not know. */
function keepingUnknownFields(moves: readonly Move[], stored: readonly unknown[]): unknown[] {
  const known = readMoves(stored.slice(0, moves.length)).moves;
  const changed = moves.findIndex(
    (move, index) => JSON.stringify(move) !== JSON.stringify(known[index])
  );
  const kept = changed < 0 ? moves.length : changed;
  return [...stored.slice(0, kept), ...moves.slice(kept)];
}

export function recordOf({ record, position, progress }: LiveGame, updatedAt: string): SavedGame {
  const { game } = position.snapshot.context;
  const moves = position.decisions.filter(isMove);
  const dealt = isFullyDealt(game);
  const result = PHASE_OF[stepOf(position.snapshot).name] === 'end' ? game.result : null;
  const ward = !dealt && moves[0]?.type === 'protect' ? moves[0].target : null;
  return {
    ...record,
    players: record.players.map((player, index) => ({
      ...player,
      role: game.roles[index] ?? null
    })),
    moves: dealt ? keepingUnknownFields(moves, record.moves) : [],
    updatedAt,
    status: result ? 'finished' : 'playing',
    outcome: result ? { result, deaths: deathsOf(game) } : undefined,
    progress: { ...progress, step: stepId(position.snapshot), ward }
  };
}
