import type { Line } from '../../engine/line';
import { stepOf, sceneOf } from '../game';
import { rulesOf } from '../ruleSets';
import type { Key } from '../../messages/keys';
import type { LiveGame } from '../../record/liveGame';
import { condemnedAt } from '../../views/condemned';
import { deedBetween, type Deed } from '../../views/deeds';
import type { Change } from './change';

/** Something that the table is told outside the script. */
export interface Notice {
  /** What is said aloud, where there is a voice. It is also the caption, unless there is a deed. */
  readonly line?: Line;
  /** The line is a judge's word on a foul. */
  readonly ruling?: true;
  /** Only shown. */
  readonly warning?: Key;
  readonly deed?: { readonly says: 'undo.done' | 'redo.done' | 'seat.swapped'; readonly of: Deed };
}

const MOVING: readonly Change['type'][] = [
  'play.move',
  'play.foul',
  'play.confirm',
  'play.timeUp',
  'play.drawLots'
];

export function noticeOf(change: Change, before: LiveGame, after: LiveGame): Notice | null {
  const isPutOff = (!condemnedAt(before) && !!condemnedAt(after)) || after.progress.timedOut;
  if (MOVING.includes(change.type) && before.position.moves === after.position.moves && !isPutOff)
    return { warning: 'cover.tooLong' };
  const movesChanged = before.position.moves.length !== after.position.moves.length;
  const scene = sceneOf(after.position.snapshot);
  switch (change.type) {
    case 'play.undo':
      return {
        deed: { says: 'undo.done', of: deedBetween(after, before) },
        ...(movesChanged && { line: { say: 'say.undo' } })
      };
    case 'play.redo':
      return {
        deed: { says: 'redo.done', of: deedBetween(before, after) },
        ...(movesChanged && { line: { say: 'say.redo' } })
      };
    case 'play.look': {
      const seats = [change.seat];
      if (change.again || before.progress.looks[change.seat])
        return { line: { say: 'say.secondLook', seats } };
      // Or one player could read every seat's news, with nobody the wiser.
      return stepOf(after.position.snapshot).prompt === 'whisper'
        ? { line: { say: 'say.looking', seats } }
        : null;
    }
    case 'play.move':
    case 'play.foul': {
      const line = rulesOf(scene.game).view.heldUp?.(scene);
      return line ? { line, ...(!line.card && { ruling: true }) } : null;
    }
    case 'play.swapCards':
      return { deed: { says: 'seat.swapped', of: { says: 'did.names', seats: change.seats } } };
    case 'record.changeWay':
      return { warning: after.progress.passedRound ? 'round.fromTonight' : 'round.middleTonight' };
    case 'record.mark':
      return { line: { say: change.mark === 'handover' ? 'say.handover' : 'say.gate' } };
    default:
      return null;
  }
}
