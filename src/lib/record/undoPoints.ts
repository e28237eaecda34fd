// Undo and redo go from one undo point to the next. An undo point is a screen, with all that had been entered on it.
import type { Seat } from '../engine/game';
import type { Move } from '../engine/moves';
import { isRecorded } from '../engine/capabilities/realCards';
import { countable } from '../engine/votes';
import { stepOf } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import { withChairsSwapped } from './chairs/swap';
import { inverseOf, replacedBy, withCorrection, withEdit } from './corrections';
import { withValidEntries, replayWithCards, type LiveGame } from './liveGame';
import {
  playMove,
  gameAt,
  previousStep,
  rewind,
  advanceToStep,
  stepId,
  undo,
  type Position
} from './position';
import { NOTHING_ENTERED, type Entered, type UndoPoint } from './progress';

/** Every save holds all the undo points, so they are limited. Further back, undo goes a move at a time. */
const MAX_UNDO_POINTS = 100;

const isEmpty = (counts: object): boolean => Object.keys(counts).length === 0;

export function undoPointOf({ position, progress }: LiveGame): UndoPoint {
  const { picks, instead, hands, doubleVote, shortlist, condemned, looks } = progress;
  return {
    moves: position.moves.length,
    step: stepId(position.snapshot),
    ...(picks && { picks }),
    ...(instead && { instead }),
    ...(!isEmpty(hands) && { hands }),
    ...(doubleVote && { doubleVote }),
    ...(shortlist && { shortlist }),
    ...(condemned && { condemned }),
    ...(!isEmpty(looks) && { looks })
  };
}

/** Records the screen before a change, so that undo can go back to it. */
export function withUndoPoint(
  before: LiveGame,
  after: LiveGame,
  more: Partial<UndoPoint> = {}
): LiveGame {
  const past = [...before.progress.past, { ...undoPointOf(before), ...more }].slice(
    -MAX_UNDO_POINTS
  );
  return { ...after, progress: { ...after.progress, past, ahead: [] } };
}

/** The game with two real cards the other way round, as far as its moves still hold. */
function retoldWithSwap(position: Position, [one, other]: readonly [Seat, Seat]): Position | null {
  const game = gameAt(position);
  const [first, second] = [game.roles[one - 1], game.roles[other - 1]];
  if (first === undefined || second === undefined || first === second) return null;
  const roles = game.roles.map((role, index) =>
    index + 1 === one ? second : index + 1 === other ? first : role
  );
  return replayWithCards(position, roles, position.moves.filter(isRecorded));
}

/** The same game with two real cards the other way round, or `null` if its moves would no longer hold. */
export function withCardsSwapped(position: Position, swap: readonly [Seat, Seat]): Position | null {
  const retold = retoldWithSwap(position, swap);
  return retold?.moves.length === position.moves.length
    ? advanceToStep(retold, stepId(position.snapshot))
    : null;
}

/** The index of the first move that could not have been made with those cards swapped. */
export function moveAgainstSwap(position: Position, swap: readonly [Seat, Seat]): number | null {
  const held = retoldWithSwap(position, swap)?.moves.length ?? Infinity;
  return held < position.moves.length ? held : null;
}

/** What must have been entered for a move to be made. */
function enteredFor({ tally, seats }: Move, before: Position): Partial<Entered> {
  const game = gameAt(before);
  const rules = rulesOf(game);
  if (tally)
    return {
      hands: Object.fromEntries(
        countable(rules.ballot(game)).flatMap((seat) =>
          seat in tally ? [[seat, tally[seat] ?? 0]] : []
        )
      )
    };
  return seats && stepOf(before.snapshot).prompt === 'shortlist' ? { shortlist: seats } : {};
}

/** Where undo leads. A record from a file may have no undo points, and then one is worked out from its moves. */
export function undoTarget(live: LiveGame): UndoPoint | null {
  const { position, progress } = live;
  const remembered = progress.past.at(-1);
  if (
    remembered &&
    (remembered.edit || remembered.moves <= position.moves.length) &&
    positionAt(live, remembered)
  )
    return remembered;
  const last = position.moves.at(-1);
  const before = undo(position) ?? previousStep(position);
  return (
    before && {
      moves: before.moves.length,
      step: stepId(before.snapshot),
      ...(last && enteredFor(last, before))
    }
  );
}

export function redoTarget(live: LiveGame): UndoPoint | null {
  const { position, progress } = live;
  const remembered = progress.ahead.at(-1);
  if (remembered) return positionAt(live, remembered) && remembered;
  const move = progress.redo.at(-1);
  const after = move && playMove(position, move);
  return after ? { moves: after.moves.length, step: stepId(after.snapshot) } : null;
}

function positionAt({ record, position, progress }: LiveGame, point: UndoPoint): Position | null {
  const made = position.moves.length;
  if (point.swap) return record.deal === 'cards' ? withCardsSwapped(position, point.swap) : null;
  if (point.edit) return withEdit(position, point.edit).position?.afterLastMove ?? null;
  if (point.uncorrected) return withCorrection(position, point.uncorrected);
  if (point.last)
    return point.moves > 0 ? playMove(rewind(position, point.moves - 1), point.last) : null;
  if (point.moves <= made) return rewind(position, point.moves);
  const move = progress.redo.at(-1);
  return move && point.moves === made + 1 ? playMove(position, move) : null;
}

/** Goes to an undo point, and also returns the point that leads back. `null` means that the game has no such point. */
function travel(live: LiveGame, point: UndoPoint): { live: LiveGame; back: UndoPoint } | null {
  if (point.chairs) {
    const { chairs, ...screen } = point;
    const swapped = withChairsSwapped(live, chairs);
    const gone = swapped && travel(swapped, screen);
    return gone && { live: gone.live, back: { ...undoPointOf(live), chairs } };
  }
  const { position, progress } = live;
  const reached = positionAt(live, point);
  if (!reached) return null;
  const { moves, step, last, swap, uncorrected, edit, looks = {}, ...entered } = point;
  // An edit adds or drops a move in the middle, so it leaves nothing to redo.
  const made = edit ? moves : position.moves.length;
  const redo =
    moves > made
      ? progress.redo.slice(0, -1)
      : [...progress.redo, ...position.moves.slice(moves, made).reverse()];
  // A look that has been taken is never taken back.
  const now = {
    ...progress,
    ...NOTHING_ENTERED,
    ...entered,
    redo,
    looks: moves === made ? progress.looks : looks
  };
  return {
    live: withValidEntries({
      ...live,
      position: advanceToStep(swap ? rewind(reached, moves) : reached, step),
      progress: now
    }),
    back: {
      ...undoPointOf(live),
      ...(last && { last: position.moves.at(-1) }),
      ...(swap && { swap }),
      ...(edit && { edit: inverseOf(position, edit) }),
      ...(uncorrected && { uncorrected: replacedBy(position, uncorrected) }),
      ...(point.waitingMoves && { waitingMoves: progress.waitingMoves }),
      ...(point.spoken && { spoken: progress.spoken }),
      ...(point.warnings && { warnings: progress.warnings })
    }
  };
}

export function goBackTo(from: LiveGame, point: UndoPoint): LiveGame | null {
  const gone = travel(from, point);
  if (!gone) return null;
  const { past, ahead } = from.progress;
  const points = { past: past.slice(0, -1), ahead: [...ahead, gone.back].slice(-MAX_UNDO_POINTS) };
  return { ...gone.live, progress: { ...gone.live.progress, ...points } };
}

export function goOnTo(from: LiveGame, point: UndoPoint): LiveGame | null {
  const gone = travel(from, point);
  if (!gone) return null;
  const { past, ahead } = from.progress;
  const points = { past: [...past, gone.back].slice(-MAX_UNDO_POINTS), ahead: ahead.slice(0, -1) };
  return { ...gone.live, progress: { ...gone.live.progress, ...points } };
}
