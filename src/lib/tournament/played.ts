import { fault } from '../engine/faults';
import type { Game } from '../engine/game';
import { refusal } from '../engine/legal';
import type { Played } from '../engine/capabilities/scoring';
import { isFullyDealt } from '../engine/table';
import { rulesOf } from '../machines/game/ruleSets';
import { paperSheet } from '../record/paper';
import { gameAt, skipAnnouncements } from '../record/position';
import { setupOf, type GameRecord, type Player } from '../record/record';
import { readMoves, replayRecord, type Rejection } from '../record/standing';

/** A finished game, with all that its points and its protocol need. */
export interface Finished extends Played {
  readonly players: readonly Player[];
  /** `null` for a game judged on paper. */
  readonly fouls: readonly number[] | null;
}

class IllegalMove extends Error {}

/**
 * Replays a game by the rules alone, without the statechart, for speed. Gives `null` unless every
 * move is legal and the game ends; the statechart then says what is wrong. A test checks that the
 * two agree.
 */
export function replayByRules(record: GameRecord): Game | null {
  const rules = rulesOf(record);
  const { moves, refused } = readMoves(record);
  let made = 0;
  try {
    const end = rules.scoring?.playOut(rules.begin(setupOf(record)), (game, awaited) => {
      const move = moves[made++];
      const isDue = move && (move.type === awaited || rules.moves[move.type]?.conduct);
      if (!isDue || refusal(rules, game, move)) throw new IllegalMove();
      return move;
    });
    return end && !refused && made === moves.length ? end : null;
  } catch (error) {
    if (error instanceof IllegalMove) return null;
    throw error;
  }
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

  let facts = replayByRules(record);
  if (!facts) {
    const { position, refused } = replayRecord(record);
    if (refused) return { error: { move: refused.index, fault: refused.fault } };
    facts = gameAt(skipAnnouncements(position));
  }
  // As in an import, a game whose status is `playing` is not over until its winners are announced.
  const sheet = (status ?? 'finished') === 'finished' && scoring?.sheetOf(facts);
  return { finished: scoring && sheet ? { ...game, sheet, fouls: scoring.fouls(facts) } : null };
}
