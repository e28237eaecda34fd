// The three kinds of action that change the game. They differ in when the change shows, and in whether it can be stale.
import { sceneKey } from '../../flow/cue';
import { stepIn, stepKey, type LiveGame } from '../../record/liveGame';
import { Hidden } from '../shared/hidden';
import { makeDueMoves, putWaitingMovesFirst } from './changes/waitingMoves';
import type { Shown, TableEvent } from './events';
import { noticeOfMove, type Notice } from './notice';
import { table, type TableContext } from './setup';

type EventOf<Type extends TableEvent['type']> = TableEvent & { readonly type: Type };

/** Gives the game after an event, or `null` to refuse it. */
type Change<Event> = (game: LiveGame, event: Event, context: TableContext) => LiveGame | null;
/** Gives the notice that announces a change, if it has one. */
type NoticeOf<Event> = (
  before: LiveGame,
  after: LiveGame,
  event: Event,
  context: TableContext
) => Notice | null;

/** Whether the game is still at the step that the event was meant for. The second tap of a double tap is stale. */
function isFresh({ game, shown }: TableContext, { at, scene }: TableEvent): boolean {
  if (scene !== undefined) return scene === sceneKey(game.value);
  return (at ?? stepKey(shown.value.position)) === stepKey(game.value.position);
}

const changing =
  ({ waitsForDisk, atAnyStep }: { waitsForDisk: boolean; atAnyStep: boolean }) =>
  // The chart names each action only on its own events, and `Type` says which those are.
  <Type extends TableEvent['type']>(
    change: Change<EventOf<Type>>,
    noticeOf?: NoticeOf<EventOf<Type>>
  ) =>
    table.enqueueActions(({ context, event, enqueue }) => {
      const before = context.game.value;
      const cause = event as EventOf<Type>;
      const apply = (game: LiveGame): LiveGame | null => change(game, cause, context);
      const changed = (atAnyStep || isFresh(context, event)) && apply(before);
      if (!changed) return;
      // Whichever change opens the day, the moves that have waited for it are made with it.
      const after = makeDueMoves(putWaitingMovesFirst(before, changed, apply));
      const hasMoved = after.position !== changed.position;
      const shown: Shown = {
        type: 'shown',
        cause: event.type,
        left: stepKey(before.position) === stepKey(after.position) ? null : stepIn(before),
        notice: hasMoved
          ? noticeOfMove(before, after)
          : (noticeOf?.(before, after, cause, context) ?? null)
      };
      enqueue.assign({ game: new Hidden(after), unshown: [...context.unshown, shown] });
      enqueue.raise({ type: 'changed', waitsForDisk: waitsForDisk || hasMoved });
    });

/** For a step, a selected seat or a count. Losing one in a crash costs only a tap, so it shows before it is saved. */
export const showsAtOnce = changing({ waitsForDisk: false, atAnyStep: false });

/** For a move, an undo or a new deal, which shows only once it is on disk. */
export const showsOnceSaved = changing({ waitsForDisk: true, atAnyStep: false });

/** For a foul, a look, a mark or a name, which applies even if the game has gone on a step. It shows once it is on disk. */
export const appliesAtAnyStep = changing({ waitsForDisk: true, atAnyStep: true });

/** Changes something that needs no announcing, in the game and on the screen alike. */
export function changeSilently(
  { game, shown }: TableContext,
  change: (live: LiveGame) => LiveGame
): Pick<TableContext, 'game' | 'shown'> {
  const after = change(game.value);
  const hidden = after === game.value ? game : new Hidden(after);
  return { game: hidden, shown: shown === game ? hidden : shown };
}
