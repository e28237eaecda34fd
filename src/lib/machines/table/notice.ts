// The region that shows a notice for a few seconds. A notice is anything that the players are told outside the script.
import { naming, type Line } from '../../engine/line';
import { hasLeft, leaversIn } from '../../flow/leavers';
import { wayOf } from '../../flow/ways';
import { HOSTED } from '../../flow/ways/hosted';
import type { Key } from '../../messages/keys';
import type { LiveGame } from '../../record/liveGame';
import { heldUpAt } from '../../views/table';
import { whatWasDone, type Done } from '../../views/whatWasDone';
import { rulesOf } from '../game/ruleSets';
import { shownBy } from './events';
import { hasVoice, table, type Guards } from './setup';

export interface Notice {
  /** What is said aloud, where there is a voice. It is also the caption, unless something was `done`. */
  readonly line?: Line;
  /** These come before the line, where one tap has made several moves. */
  readonly earlierLines?: readonly Line[];
  /** The line is a judge's word on a foul. */
  readonly ruling?: true;
  /** A warning is shown, and not said aloud. */
  readonly warning?: Key;
  readonly done?: {
    readonly says: 'undo.done' | 'redo.done' | 'seat.swapped' | 'slip.done' | 'chairs.swapped';
    readonly of: Done;
  };
}

export function noticeOfMove(before: LiveGame, after: LiveGame): Notice | null {
  if (after === before) return { warning: 'cover.tooLong' };
  const { snapshot, moves, setup } = after.position;
  // A game's own words tell only of the last move.
  const earlierLeavers = moves
    .slice(before.position.movesMade, -1)
    .flatMap(({ type, target }) => (rulesOf(setup).moves[type]?.forLeaver && target) || []);
  const lines = [
    ...earlierLeavers.flatMap((seat) => naming('say.out.left', seat)),
    heldUpAt(snapshot)
  ].filter((line) => !!line);
  const line = lines.pop();
  return line ? { line, earlierLines: lines, ...(!line.card && { ruling: true }) } : null;
}

/** Everyone hears that a player has been marked as gone, or it could be done to them unnoticed. */
export function noticeOfMoveOrWait(before: LiveGame, after: LiveGame): Notice | null {
  const seats = leaversIn(after).filter((seat) => !hasLeft(before, seat));
  if (seats.length > 0) return { line: { say: 'say.out.left', seats } };
  return after.position.movesMade > before.position.movesMade ? noticeOfMove(before, after) : null;
}

/** Undo and redo are announced only where they take back, or bring back, a move. */
export const noticeOfUndo = (before: LiveGame, after: LiveGame): Notice => ({
  done: { says: 'undo.done', of: whatWasDone(after, before) },
  ...(before.position.movesMade !== after.position.movesMade && { line: { say: 'say.undo' } })
});

export const noticeOfRedo = (before: LiveGame, after: LiveGame): Notice => ({
  done: { says: 'redo.done', of: whatWasDone(before, after) },
  ...(before.position.movesMade !== after.position.movesMade && { line: { say: 'say.redo' } })
});

export const guards = {
  'the change has a notice': ({ event }) => !!shownBy(event)?.notice,
  'a host has gone on from an undo or a ruling': ({ context: { notice, shown }, event }) =>
    !!(notice?.done ?? notice?.ruling) && wayOf(shown.value) === HOSTED && !shownBy(event)?.notice
} satisfies Guards;

export const actions = {
  'show and say the notice': table.enqueueActions(({ context, enqueue, event }) => {
    const notice = shownBy(event)?.notice ?? null;
    const lines = notice?.line && [...(notice.earlierLines ?? []), notice.line];
    enqueue.assign({ notice });
    if (lines && hasVoice(context))
      enqueue(() => void context.device.voice.say(lines).catch(() => {}));
  }),
  'clear the notice': table.assign({ notice: null })
};

export const delays = { 'time to read the notice': 6000 };

export const states = table.extend({ guards, actions, delays }).createStateConfig({
  description: 'Notices outside the script. One about a look or a mark stays for its full time',
  initial: 'none',
  on: {
    shown: {
      description: 'The players must hear of an undo, a look or a mark',
      guard: 'the change has a notice',
      target: '.showing',
      actions: 'show and say the notice'
    }
  },
  states: {
    none: { description: 'No notice shows' },
    showing: {
      description: 'The notice is said, and its caption shows',
      on: {
        shown: {
          description: 'The notice would seem to be about the new tap',
          guard: 'a host has gone on from an undo or a ruling',
          target: 'none',
          actions: 'clear the notice'
        }
      },
      after: {
        'time to read the notice': {
          description: 'The notice has been read',
          target: 'none',
          actions: 'clear the notice'
        }
      }
    }
  }
});
