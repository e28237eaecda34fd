import type { TableView } from '../views/table';

/** All that the town screen is ever sent. */
export interface Bulletin {
  readonly table: TableView | null;
  /** What is left on the day's timer. */
  readonly seconds: number | null;
}

export const NO_GAME: Bulletin = { table: null, seconds: null };

/** A town screen that has just opened asks for the latest bulletin with this. */
export const HELLO = 'hello';

export const townChannel = (): BroadcastChannel => new BroadcastChannel('mafia-moderator.town');

/** Hears the bulletins of this device's game, and gives the function that stops listening. */
export function listenToTown(hear: (bulletin: Bulletin) => void): () => void {
  const channel = townChannel();
  channel.onmessage = ({ data }: MessageEvent<Bulletin | typeof HELLO>) => {
    if (data !== HELLO) hear(data);
  };
  channel.postMessage(HELLO);
  return () => channel.close();
}
