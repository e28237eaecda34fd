// The three kinds of action that change the game. They differ in when the change shows, and in whether it can be stale.
import { sceneKey } from '../../flow/cue';
import { stepIn, stepKey, type LiveGame } from '../../record/liveGame';
import { Hidden } from '../shared/hidden';
import type { Shown, TableEvent } from './events';
import type { Notice } from './notice';
import { table, type TableContext } from './setup';

type EventOf<Type extends TableEvent['type']> = TableEvent & { readonly type: Type };

/** Gives the game after an event, or `null` to refuse it. */
type Change<Event> = (game: LiveGame, event: Event, context: TableContext) => LiveGame | null;
/** Gives what the table is told of a change. */
type Tell<Event> = (
  before: LiveGame,
  after: LiveGame,
  event: Event,
  context: TableContext
) => Notice | null;

/** Whether the game still stands where it stood when the event was meant. A second tap on one step is stale. */
function isFresh({ game, shown }: TableContext, { at, scene }: TableEvent): boolean {
  if (scene !== undefined) return scene === sceneKey(game.value);
  return (at ?? stepKey(shown.value.position)) === stepKey(game.value.position);
}

const changing =
  ({ waitsForDisk, atAnyStep }: { waitsForDisk: boolean; atAnyStep: boolean }) =>
  // The chart names each action only on its own events, and `Type` says which those are.
  <Type extends TableEvent['type']>(change: Change<EventOf<Type>>, tell?: Tell<EventOf<Type>>) =>
    table.enqueueActions(({ context, event, enqueue }) => {
      const before = context.game.value;
      const cause = event as EventOf<Type>;
      const after = (atAnyStep || isFresh(context, event)) && change(before, cause, context);
      if (!after) return;
      const shown: Shown = {
        type: 'shown',
        cause: event.type,
        left: stepKey(before.position) === stepKey(after.position) ? null : stepIn(before),
        notice: tell?.(before, after, cause, context) ?? null
      };
      enqueue.assign({ game: new Hidden(after), unshown: [...context.unshown, shown] });
      enqueue.raise({ type: 'changed', waitsForDisk });
    });

/** A step, a marked seat or a count. Losing one to a crash costs a tap, so it shows at once. */
export const showsAtOnce = changing({ waitsForDisk: false, atAnyStep: false });

/** A move, an undo or a new deal. It shows only once it is on disk. */
export const showsOnceSaved = changing({ waitsForDisk: true, atAnyStep: false });

/** A foul, a look, a mark or a name. It holds whichever step the game has reached, and shows once it is on disk. */
export const holdsAtAnyStep = changing({ waitsForDisk: true, atAnyStep: true });

/** Changes something that needs no announcing, in the game and on the screen alike. */
export function quietly(
  { game, shown }: TableContext,
  change: (live: LiveGame) => LiveGame
): Pick<TableContext, 'game' | 'shown'> {
  const after = change(game.value);
  const hidden = after === game.value ? game : new Hidden(after);
  return { game: hidden, shown: shown === game ? hidden : shown };
}
