// Locks tell a window at once that another has its game. They are a courtesy:
// it is the revision check in each write that keeps a game safe.
import { wait } from './time';

const PREFIX = 'mafia-moderator.game.';
/** How long a window without Web Locks waits for an answer, in milliseconds. */
const LISTEN = 250;

/** Plain HTTP has no Web Locks, so there the windows ask each other. */
interface Call {
  readonly says: 'who' | 'mine' | 'taken' | 'nudge';
  readonly name: string | undefined;
}

let opened: BroadcastChannel | undefined;
/** A window has a single channel, so that it never receives its own messages. */
const channel = (): BroadcastChannel => (opened ??= new BroadcastChannel(PREFIX));
const call = (message: Call): void => channel().postMessage(message);

/** Gives the function that stops listening. */
function onCall(hear: (call: Call) => void): () => void {
  const listener = ({ data }: MessageEvent<Call>): void => hear(data);
  channel().addEventListener('message', listener);
  return () => channel().removeEventListener('message', listener);
}

/** Settles once the browser has released the lock that this window last let go. */
let releasing: Promise<unknown> = Promise.resolve();

/** Whether another window holds this lock, or, with no name, any of ours. Let go of your own first. */
export async function isHeld(name?: string): Promise<boolean> {
  if (navigator.locks) {
    await releasing;
    const { held = [] } = await navigator.locks.query().catch((): LockManagerSnapshot => ({}));
    return held.some((lock) =>
      name ? lock.name === PREFIX + name : lock.name?.startsWith(PREFIX)
    );
  }
  const answered = new AbortController();
  const stop = onCall((heard) => heard.says === 'mine' && heard.name === name && answered.abort());
  call({ says: 'who', name });
  await wait(LISTEN, answered.signal);
  stop();
  return answered.signal.aborted;
}

/** Tells the window that holds a lock to read its game from the store again. */
export const nudge = (name: string): void => call({ says: 'nudge', name });

/** Gives the function that stops listening. */
export const onNudge = (name: string, hear: () => void): (() => void) =>
  onCall((heard) => heard.says === 'nudge' && heard.name === name && hear());

/** Takes a lock even from a frozen window, and gives the function that lets it go. */
export function seize(name: string, onLost: () => void): () => void {
  if (!navigator.locks) {
    call({ says: 'taken', name });
    return onCall((heard) => {
      if (heard.says === 'who' && (heard.name ?? name) === name) call({ ...heard, says: 'mine' });
      if (heard.says === 'taken' && heard.name === name) onLost();
    });
  }
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const released = navigator.locks
    .request(PREFIX + name, { steal: true }, () => held)
    .catch((error: unknown) => {
      if (error instanceof DOMException && error.name === 'AbortError') onLost();
    });
  return () => {
    release();
    releasing = released;
  };
}
