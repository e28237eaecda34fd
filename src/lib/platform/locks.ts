// Web Locks tell a window at once that another has its game. Plain HTTP lacks them,
// so it is the revision check in each write that keeps a game safe.
const PREFIX = 'mafia-moderator.game.';

/** Whether any window holds this lock, or, with no name, any of ours. */
export async function isHeld(name = ''): Promise<boolean> {
  const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  return held.some((lock) => lock.name?.startsWith(PREFIX + name));
}

/** Takes a lock even from a frozen window, and gives the function that lets it go. */
export function seize(name: string, onLost: () => void): () => void {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  navigator.locks
    ?.request(PREFIX + name, { steal: true }, () => held)
    .catch((error: unknown) => {
      if (error instanceof DOMException && error.name === 'AbortError') onLost();
    });
  return release;
}
