// What the table is told outside the script, and the region that shows it for a few seconds.
import type { Line } from '../../engine/line';
import { wayOf } from '../../flow/ways';
import { HOSTED } from '../../flow/ways/hosted';
import type { Key } from '../../messages/keys';
import type { LiveGame } from '../../record/liveGame';
import { heldUpAt } from '../../views/table';
import { whatWasDone, type Done } from '../../views/whatWasDone';
import { shownBy } from './events';
import { hasVoice, table, type Guards } from './setup';

export interface Notice {
  /** What is said aloud, where there is a voice. It is also the caption, unless something was `done`. */
  readonly line?: Line;
  /** The line is a judge's word on a foul. */
  readonly ruling?: true;
  /** This is shown, and not said. */
  readonly warning?: Key;
  readonly done?: { readonly says: 'undo.done' | 'redo.done' | 'seat.swapped'; readonly of: Done };
}

export function noticeOfMove(before: LiveGame, after: LiveGame): Notice | null {
  if (after === before) return { warning: 'cover.tooLong' };
  const line = heldUpAt(after.position.snapshot);
  return line ? { line, ...(!line.card && { ruling: true }) } : null;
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
  'there is something to tell': ({ event }) => !!shownBy(event)?.notice,
  'a host has gone on from an undo or a ruling': ({ context: { notice, shown }, event }) =>
    !!(notice?.done ?? notice?.ruling) && wayOf(shown.value) === HOSTED && !shownBy(event)?.notice
} satisfies Guards;

export const actions = {
  'tell the table': table.enqueueActions(({ context, enqueue, event }) => {
    const notice = shownBy(event)?.notice ?? null;
    const line = notice?.line;
    enqueue.assign({ notice });
    if (line && hasVoice(context))
      enqueue(() => void context.device.voice.say([line]).catch(() => {}));
  }),
  'clear the notice': table.assign({ notice: null })
};

export const delays = { 'time to read the notice': 6000 };

export const states = table.extend({ guards, actions, delays }).createStateConfig({
  description: 'What is told outside the script. No tap cuts a look or a mark short',
  initial: 'none',
  on: {
    shown: {
      description: 'An undo, a look or a mark',
      guard: 'there is something to tell',
      target: '.showing',
      actions: 'tell the table'
    }
  },
  states: {
    none: { description: 'Nothing to tell' },
    showing: {
      description: 'It is said, and its caption shows',
      on: {
        shown: {
          description: 'It would seem to speak of the new tap',
          guard: 'a host has gone on from an undo or a ruling',
          target: 'none',
          actions: 'clear the notice'
        }
      },
      after: {
        'time to read the notice': {
          description: 'It has been read',
          target: 'none',
          actions: 'clear the notice'
        }
      }
    }
  }
});
