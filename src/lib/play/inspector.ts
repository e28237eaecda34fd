import { createBrowserInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import { createActor, type AnyActorRef, type AnyEventObject, type InspectionEvent } from 'xstate';
import { machineAt } from '../machines/game';
import type { Table } from '../machines/table';
import { historyOf, Position } from '../record/position';
import { idOnTable, session, tableActor } from './session';

/** The library's own limit of 10 would cut the night's states out of the definition. */
const DEPTH = 50;
/** An inspector that is reloaded is told everything again, and must still get the definitions. */
const HISTORY = 10_000;

export interface Inspector {
  /** Shows the session and its actors while this game is on the table. Returns a function that stops that. */
  attach(game: string): () => void;
  readonly isClosed: boolean;
  close(): void;
}

/** The definition of an actor that is a statechart. A write or a spoken line has none. */
function definitionOf(actor: AnyActorRef): object | undefined {
  const config: unknown = actor.getSnapshot()?.machine?.config;
  return typeof config === 'object' && config ? config : undefined;
}

/**
 * Opens the inspector's page, or returns `null` if the browser blocks it. Nothing here has to hide a name: the game's
 * chart knows players only by seat, and the other charts wrap names in `Hidden`.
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

  /** The table runs the game's chart itself. This actor is never started: it only gives those runs a name. */
  let watched: { id: string; actorRef: AnyActorRef; shown: Position } | undefined;

  /** Each position keeps the event and the state of its run, and the inspector is told the new ones. */
  function showRuns(id: string, position: Position, sourceRef: Table): void {
    if (watched?.id !== id) {
      const { snapshot } = position;
      const actorRef = createActor(machineAt(snapshot), { id: 'game', snapshot });
      watched = { id, actorRef, shown: position };
      introduce(actorRef);
    }
    if (position === watched.shown) return;
    const about = { actorRef: watched.actorRef, rootId: session.sessionId };
    function show({ snapshot }: Position, event: AnyEventObject): void {
      inspector.inspect.next?.({ type: '@xstate.event', ...about, sourceRef, event });
      inspector.inspect.next?.({ type: '@xstate.snapshot', ...about, event, snapshot });
    }
    const [before, history] = [historyOf(watched.shown), historyOf(position)];
    const shared = history.findLastIndex((each, index) => each === before[index]);
    const returnedTo = history[shared];
    // A chart can't run backwards, so the table has gone back to a state that it kept.
    if (returnedTo && shared < before.length - 1) show(returnedTo, { type: 'undo' });
    for (const each of history.slice(shared + 1)) show(each, each.event);
    watched.shown = position;
  }

  function showAll(game: string): void {
    const table = tableActor();
    if (!table) return;
    const { context, children } = table.getSnapshot();
    for (const actor of [session, table, context.saver, children.moderator])
      if (actor) introduce(actor);
    showRuns(game, context.shown.value.position, table);
  }

  return {
    attach(game) {
      function show(event: InspectionEvent): void {
        if (idOnTable() !== game) return;
        if (event.type === '@xstate.snapshot') showAll(game);
        if (event.type !== '@xstate.actor' && definitions.has(event.actorRef.sessionId))
          inspector.inspect.next?.(event);
      }
      if (idOnTable() === game) showAll(game);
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
