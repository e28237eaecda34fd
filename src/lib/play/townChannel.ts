import { isHeld } from '../platform/locks';
import { wait } from '../platform/time';
import type { TableView } from '../views/table';

/** All that the town screen is ever sent. */
export interface TownUpdate {
  readonly table: TableView | null;
  /** What is left on the day's timer. */
  readonly seconds: number | null;
}

export const NO_GAME: TownUpdate = { table: null, seconds: null };

/** A town screen that has just opened asks for the latest update with this. */
export const HELLO = 'hello';

export const townChannel = (): BroadcastChannel => new BroadcastChannel('mafia-moderator.town');

/** How often the town screen checks that some window still has a game, in milliseconds. */
const CHECK_EVERY = 2000;

/** Listens to the bulletins of this device's game, and returns a function that stops listening. */
export function listenToTown(hear: (update: TownUpdate) => void): () => void {
  const channel = townChannel();
  const stopped = new AbortController();
  channel.onmessage = ({ data }: MessageEvent<TownUpdate | typeof HELLO>) => {
    if (data !== HELLO) hear(data);
  };
  channel.postMessage(HELLO);

  // A window that crashes sends nothing, so its lock is checked. One miss may only mean that the window is busy.
  void (async () => {
    for (let missed = 0; ;) {
      await wait(CHECK_EVERY, stopped.signal);
      const held = await isHeld();
      if (stopped.signal.aborted) return;
      if (held && missed > 1) channel.postMessage(HELLO);
      missed = held ? 0 : missed + 1;
      if (missed > 1) hear(NO_GAME);
    }
  })();

  return () => {
    stopped.abort();
    channel.close();
  };
}
