import type { Workbox } from 'workbox-window';
import { isHeld } from './locks';

/** The service worker: whether the app would start offline, and whether a new release waits. */
class Offline {
  status: 'preparing' | 'ready' | 'unavailable' = $state('preparing');
  updateWaiting: boolean = $state(false);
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
      await this.#workbox.register();
      // A worker becomes active only once every file is in its cache.
      await navigator.serviceWorker.ready;
      this.status = 'ready';
    } catch {
      this.status = navigator.serviceWorker?.controller ? 'ready' : 'unavailable';
    }
  }

  /** Restarts on the new release, unless a game is on the table in some window. */
  async update(): Promise<boolean> {
    if (await isHeld()) return false;
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    this.#workbox?.messageSkipWaiting();
    return true;
  }
}

export const offline = new Offline();
