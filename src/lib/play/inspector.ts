import { createBrowserInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import { gameMachine, type GameActor } from '../machines/game';

/** The library's own limit of 10 would cut the night's states out of the definition. */
const DEPTH = 50;
/** An inspector that is reloaded is told everything again, and must still get the definition. */
const HISTORY = 10_000;

export interface Inspector {
  /** Shows an actor from where it stands now, until the function that it gives is called. */
  attach(actor: GameActor): () => void;
  close(): void;
}

/** The library sorts a definition's keys, which would put the night's regions out of waking order. */
const serialize = (event: StatelyInspectionEvent): StatelyInspectionEvent =>
  JSON.parse(
    JSON.stringify(
      event.type === '@xstate.actor'
        ? { ...event, definition: JSON.stringify(gameMachine.config) }
        : event
    )
  );

/**
 * Opens the inspector's page; `null` if the browser blocks it. Nothing here has to hide a name:
 * the machine's context and events know the players only by seat, and it takes no input.
 */
export function openInspector(url: string): Inspector | null {
  const inspector = createBrowserInspector({
    url,
    serialize,
    serializationDepthLimit: DEPTH,
    maxDeferredEvents: HISTORY
  });
  const page = inspector.adapter.targetWindow;
  if (!page) return null;
  return {
    attach(actor) {
      // XState announces an actor only as it is created, and this one is already in mid-game.
      const about = { actorRef: actor, rootId: actor.sessionId };
      const start = { event: { type: 'xstate.init' }, snapshot: actor.getSnapshot() };
      inspector.inspect.next?.({ type: '@xstate.actor', ...about });
      inspector.inspect.next?.({ type: '@xstate.snapshot', ...about, ...start });
      return actor.system.inspect(inspector.inspect).unsubscribe;
    },
    close() {
      inspector.stop();
      page.close();
    }
  };
}
