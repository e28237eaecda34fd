/** The screen's lock, if the browser has such a thing and grants it. */
export const requestWakeLock = async (): Promise<WakeLockSentinel | undefined> =>
  navigator.wakeLock?.request('screen').catch(() => undefined);

/**
 * Keeps the screen on until the returned function is called. The browser drops the lock whenever
 * the page is hidden, and WebKit grants a document's first one only inside a tap.
 */
export function stayAwake(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let held: WakeLockSentinel | undefined;
  const isHeld = (): boolean => held?.released === false;

  async function request(): Promise<void> {
    if (document.hidden || isHeld()) return;
    const granted = await requestWakeLock();
    if (signal.aborted || isHeld()) await granted?.release();
    else held = granted;
  }

  void request();
  document.addEventListener('visibilitychange', request, { signal });
  addEventListener('click', request, { capture: true, signal });
  return () => {
    listening.abort();
    void held?.release();
  };
}
