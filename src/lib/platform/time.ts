export class TooSlow extends Error {}

/** Resolves after a while, or at once when the signal is aborted. */
export function wait(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const timer = setTimeout(done, milliseconds);
    signal?.addEventListener('abort', done);
    function done(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', done);
      resolve();
    }
  });
}

/** Rejects with `TooSlow` if the work has not settled in time. */
export function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TooSlow()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The date and time as a record stores them. Never measure time with this: the clock can be changed. */
export const timestamp = (): string => new Date().toISOString();

/** The day of a time, today unless given, as YYYY-MM-DD on the device's own calendar. */
export function localDate(iso?: string): string {
  const time = iso === undefined ? new Date() : new Date(iso);
  const pad = (part: number, digits: number): string => String(part).padStart(digits, '0');
  return `${pad(time.getFullYear(), 4)}-${pad(time.getMonth() + 1, 2)}-${pad(time.getDate(), 2)}`;
}

/** The monotonic clock, in the shape that XState's actors take. */
export const realClock = {
  now: (): number => performance.now(),
  setTimeout: (run: () => void, milliseconds: number): number =>
    window.setTimeout(run, milliseconds),
  clearTimeout: (timer: unknown): void => window.clearTimeout(Number(timer))
};
