// Moves: the decisions that the record keeps.
import { drawOne, type Draw } from '../../../engine/chance';
import type { Seat } from '../../../engine/game';
import { doubleVoteField, type Move } from '../../../engine/moves';
import { mayAskFor, positionFor } from '../../../flow/conduct';
import { advanceToScreen } from '../../../flow/skipping';
import { nominationBy } from '../../../flow/task';
import { countAt } from '../../../flow/votes';
import { replacedBy, withCorrection } from '../../../record/corrections';
import { stepIn, withValidEntries, type LiveGame } from '../../../record/liveGame';
import { choiceAt, moveOf } from '../../../record/picks';
import { advanceToStep, isLegal, playMoveHere, stepId } from '../../../record/position';
import { NOTHING_ENTERED } from '../../../record/progress';
import { MAX_MOVES } from '../../../record/record';
import { withUndoPoint } from '../../../record/undoPoints';
import { askAgainAt } from '../../../views/askAgain';
import { sceneOf } from '../../game';
import { rulesOf } from '../../game/ruleSets';
import { withProgress } from './progress';

const asRecorded = ({ record, position }: LiveGame, move: Move): Move =>
  rulesOf(record).untoldDeaths?.asRecorded(sceneOf(position.snapshot), move) ?? move;

export const isLegalNow = (live: LiveGame, move: Move): boolean =>
  mayAskFor(live, move) && isLegal(positionFor(live.position, move), asRecorded(live, move));

/** Runs a move through the game's chart. If the record is full, the game is returned unchanged. */
export function makeMove(live: LiveGame, move: Move | null): LiveGame | null {
  if (!move) return null;
  const from = positionFor(live.position, move);
  const position = playMoveHere(from, asRecorded(live, move));
  if (!position) return null;
  // With more moves, the app would write a record that it refuses to read.
  if (position.movesMade > MAX_MOVES) return live;
  // An interruption that removes nobody, such as a first foul, leaves the step and a half-counted vote as they are.
  const isConduct = rulesOf(live.record).moves[move.type]?.conduct;
  const isHarmless = isConduct && stepId(position.snapshot) === stepId(from.snapshot);
  const after = withProgress(
    { ...live, position },
    { redo: [], ...(!isHarmless && { ...NOTHING_ENTERED, looks: {} }) }
  );
  return withUndoPoint(
    live,
    advanceToScreen(isHarmless ? withValidEntries(after) : after),
    from === live.position ? {} : { last: live.position.moves.at(-1) }
  );
}

/** The move that these picks make. By default they are the selected seats. */
export const pickedMove = (
  { position, progress }: LiveGame,
  picks: readonly Seat[] | null = progress.picks
): Move | null => moveOf(position.snapshot, { picks, instead: progress.instead });

/** The move that a tap on a seat, or on Nobody, would finish. A pair, or a pick with a second choice, must be confirmed. */
export function moveFinishedBy(live: LiveGame, seat: Seat | null): Move | null {
  const step = stepIn(live);
  const { pair, count } = choiceAt(live.position.snapshot);
  if (step.prompt !== 'pick' || step.also || pair) return null;
  if (!seat) return pickedMove(live, []);
  const picks = [...(live.progress.picks ?? []).filter((each) => each !== seat), seat];
  return !step.upTo && picks.length === count ? pickedMove(live, picks) : null;
}

/**
 * What a turn comes to when its time runs out: the seat tapped, though not confirmed, or else nobody. A seat about which
 * the role would have been asked again does not count.
 */
export function lastMomentMove(live: LiveGame): Move | null {
  const { snapshot } = live.position;
  const doubtful = askAgainAt(snapshot)?.seats ?? [];
  const picks = live.progress.picks?.filter((seat) => !doubtful.includes(seat));
  return pickedMove(live, picks) ?? moveOf(snapshot, { picks: [], instead: false });
}

export const moveByLot = (live: LiveGame, draw: Draw): Move | null =>
  pickedMove(live, [drawOne(choiceAt(live.position.snapshot).targets, draw)]);

/** The move that the step waits for, with these fields. */
export const awaitedMove = (live: LiveGame, fields: Omit<Move, 'type'>): Move => ({
  type: stepIn(live).awaits ?? '',
  ...fields
});

export function countedVote(live: LiveGame): Move {
  const { tally, doubleVote } = countAt(live);
  const move = awaitedMove(live, { tally });
  const field = doubleVoteField(rulesOf(live.record).moves[move.type]);
  return field && doubleVote ? { ...move, [field]: doubleVote } : move;
}

export function answerMove(live: LiveGame, index: number): Move | null {
  const step = stepIn(live);
  return (step.prompt === 'show' && step.answers?.[index]?.move) || null;
}

export const foulMove = ({ record, position }: LiveGame, seat: Seat): Move | null =>
  rulesOf(record).fouls?.move(sceneOf(position.snapshot), seat) ?? null;

/** Changes whom one voter named, and leaves the later votes as they were. */
export function correctVote(
  live: LiveGame,
  voter: Seat | null,
  target: Seat | null
): LiveGame | null {
  const given = nominationBy(live, voter);
  if (!given || given.target === target) return null;
  const { position } = live;
  const move = { ...given, target };
  const corrected = withCorrection(position, move);
  if (!corrected) return null;
  const after = { ...live, position: advanceToStep(corrected, stepId(position.snapshot)) };
  return withUndoPoint(live, withProgress(after, { redo: [] }), {
    uncorrected: replacedBy(position, move)
  });
}
