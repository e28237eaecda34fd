/** Keeps the screen on until the returned function is called. The browser drops the lock whenever the page is hidden. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function request(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
