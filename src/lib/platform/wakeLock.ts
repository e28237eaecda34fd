import { isChromium, isInstalled, isIos } from './browser';

/** Before iOS 18.4 an installed app is granted a lock that does nothing. `Iterator` came in that version too. */
const isIgnored = (): boolean => isIos() && isInstalled() && !Reflect.get(globalThis, 'Iterator');

const canStayAwake = (): boolean => !!navigator.wakeLock && !isIgnored();

/** The screen's lock, if the browser has one that works, and grants it. */
export const requestWakeLock = async (): Promise<WakeLockSentinel | undefined> =>
  canStayAwake() ? navigator.wakeLock.request('screen').catch(() => undefined) : undefined;

/**
 * Keeps the screen on until the returned function is called. The browser drops the lock whenever
 * the page is hidden, and WebKit grants a document's first one only inside a tap. `report` is told
 * whether the screen will stay on, once that is known.
 */
export function stayAwake(report?: (works: boolean) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let held: WakeLockSentinel | undefined;
  const isHeld = (): boolean => held?.released === false;

  async function request(event?: Event): Promise<void> {
    if (document.hidden || isHeld()) return;
    const granted = await requestWakeLock();
    const mayNeedTap = canStayAwake() && !isChromium() && event?.type !== 'click';
    if (granted || !mayNeedTap) report?.(!!granted);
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
