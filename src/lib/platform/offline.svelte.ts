import type { Workbox } from 'workbox-window';
import { wait } from './time';

/** In milliseconds. */
const LULL = 1000;

async function requestsHaveStopped(): Promise<void> {
  let requested = true;
  const observer = new PerformanceObserver(() => (requested = true));
  observer.observe({ type: 'resource' });
  while (requested) {
    requested = false;
    await document.fonts.ready;
    await wait(LULL);
  }
  observer.disconnect();
}

/** The service worker: whether the app would start offline, and whether a new release waits. */
class Offline {
  status: 'preparing' | 'ready' | 'unavailable' = $state('preparing');
  updateWaiting: boolean = $state(false);
  /** This window has a game on its table. */
  inUse = false;
  #workbox: Workbox | undefined;

  async register(script: string): Promise<void> {
    try {
      const { Workbox } = await import('workbox-window');
      this.#workbox = new Workbox(script);
      this.#workbox.addEventListener('waiting', () => (this.updateWaiting = true));
      this.#workbox.addEventListener(
        'redundant',
        () => this.status === 'preparing' && (this.status = 'unavailable')
      );
      // A window on the old release could no longer load its own files. One with a game plays on.
      this.#workbox.addEventListener('controlling', ({ isUpdate }) => {
        if ((isUpdate || this.updateWaiting) && !this.inUse) location.reload();
      });
      await this.#workbox.register();
      // An installed app may go weeks without loading a page, which is when browsers look.
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) this.#workbox?.update().catch(() => {});
      });
      // A worker becomes active only once every file is in its cache.
      await navigator.serviceWorker.ready;
      this.status = 'ready';
    } catch {
      this.status = navigator.serviceWorker?.controller ? 'ready' : 'unavailable';
    }
  }

  /** Lets the waiting release take over. Every window then restarts on it. */
  async takeUpdate(): Promise<void> {
    // A request that reaches the old worker as it is retired leaves the new one waiting, for minutes.
    await requestsHaveStopped();
    if (!this.inUse) this.#workbox?.messageSkipWaiting();
  }
}

export const offline = new Offline();
