import { createBrowserInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyActorRef, InspectionEvent } from 'xstate';
import { idOnTable, session } from './session';

/** The library's own limit of 10 would cut the night's states out of the definition. */
const DEPTH = 50;
/** An inspector that is reloaded is told everything again, and must still get the definitions. */
const HISTORY = 10_000;

export interface Inspector {
  /** Shows the session and its actors while this game is on the table, until the function that it gives is called. */
  attach(game: string): () => void;
  readonly isClosed: boolean;
  close(): void;
}

/** The definition of an actor that is a statechart. A write or a spoken line has none. */
function definitionOf(actor: AnyActorRef): object | undefined {
  // The game's chart goes by its deck, so it is the snapshot that knows it.
  const config: unknown = actor.getSnapshot()?.machine?.config;
  return typeof config === 'object' && config ? config : undefined;
}

/**
 * Opens the inspector's page; `null` if the browser blocks it. Nothing here has to hide a name:
 * the game knows players only by seat, and the charts round it hold names sealed.
 */
export function openInspector(url: string): Inspector | null {
  const definitions = new Map<string, string>();
  // The library sorts a definition's keys, which would put the night's regions out of waking order.
  const serialize = (event: StatelyInspectionEvent): StatelyInspectionEvent =>
    JSON.parse(
      JSON.stringify(
        event.type === '@xstate.actor'
          ? { ...event, definition: definitions.get(event.sessionId) }
          : event
      )
    );
  const inspector = createBrowserInspector({
    url,
    serialize,
    serializationDepthLimit: DEPTH,
    maxDeferredEvents: HISTORY
  });
  const page = inspector.adapter.targetWindow;
  if (!page) return null;

  /** XState announces an actor only as it is created, and these may be in mid-game. */
  function introduce(actorRef: AnyActorRef): void {
    const definition = definitionOf(actorRef);
    if (!definition || definitions.has(actorRef.sessionId)) return;
    definitions.set(actorRef.sessionId, JSON.stringify(definition));
    const about = { actorRef, rootId: session.sessionId };
    inspector.inspect.next?.({ type: '@xstate.actor', ...about });
    inspector.inspect.next?.({
      type: '@xstate.snapshot',
      ...about,
      event: { type: 'xstate.init' },
      snapshot: actorRef.getSnapshot()
    });
  }

  function introduceAll(): void {
    const { context, children } = session.getSnapshot();
    const saver = context.savers.find(({ game }) => game === idOnTable())?.saver;
    for (const actor of [session, context.game, saver, children.moderator])
      if (actor) introduce(actor);
  }

  return {
    attach(game) {
      function show(event: InspectionEvent): void {
        if (idOnTable() !== game) return;
        if (event.type === '@xstate.snapshot') introduceAll();
        if (event.type !== '@xstate.actor' && definitions.has(event.actorRef.sessionId))
          inspector.inspect.next?.(event);
      }
      if (idOnTable() === game) introduceAll();
      return session.system.inspect(show).unsubscribe;
    },
    get isClosed() {
      return page.closed;
    },
    close() {
      inspector.stop();
      page.close();
    }
  };
}
