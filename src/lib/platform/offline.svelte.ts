import type { Workbox } from 'workbox-window';
import { wait } from './time';

const LULL = 1000;
const FIRST_PAUSE = 2000;
const LONGEST_PAUSE = 60_000;
/** These errors mean that the browser forbids a service worker, so retrying is useless. */
const REFUSALS = ['SecurityError', 'NotSupportedError'];

type Status = 'preparing' | 'interrupted' | 'ready' | 'unavailable';

/** A worker becomes active only once every file is in its cache. One failed request ends it. */
function isActivated({ installing, waiting, active }: ServiceWorkerRegistration): Promise<boolean> {
  const worker = active ?? waiting ?? installing;
  return new Promise((resolve) => {
    function look(): void {
      if (worker?.state === 'activated') resolve(true);
      if (!worker || worker.state === 'redundant') resolve(false);
    }
    worker?.addEventListener('statechange', look);
    look();
  });
}

async function untilOnlineOr(milliseconds: number): Promise<void> {
  const online = new AbortController();
  addEventListener('online', () => online.abort(), { signal: online.signal });
  await wait(milliseconds, online.signal);
  online.abort();
}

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
  status: Status = $state('preparing');
  updateWaiting: boolean = $state(false);
  /** This window has a game on its table. */
  inUse = false;
  #workbox: Workbox | undefined;

  /** Installs the worker, and goes on trying for as long as it is the network that fails. */
  async register(script: string): Promise<void> {
    // Browsers check for updates when a page loads, and an installed app may not load one for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.#workbox?.update().catch(() => {});
    });
    for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      this.status = await this.#install(script);
      if (this.status !== 'interrupted') return;
      await untilOnlineOr(pause);
    }
  }

  async #install(script: string): Promise<Status> {
    const { serviceWorker } = navigator;
    if (!serviceWorker) return 'unavailable';
    try {
      // A browser remembers a failed import until a reload, so go on without Workbox. Only updates need it.
      const library = await import('workbox-window').catch(() => undefined);
      this.#workbox = library && this.#watch(new library.Workbox(script));
      const registration = await (this.#workbox?.register() ?? serviceWorker.register(script));
      return registration && (await isActivated(registration)) ? 'ready' : 'interrupted';
    } catch (error) {
      if (serviceWorker.controller) return 'ready';
      return error instanceof DOMException && REFUSALS.includes(error.name)
        ? 'unavailable'
        : 'interrupted';
    }
  }

  #watch(workbox: Workbox): Workbox {
    workbox.addEventListener('waiting', () => (this.updateWaiting = true));
    // A window on the old release can no longer load its files, so it reloads unless a game is open.
    workbox.addEventListener('controlling', ({ isUpdate }) => {
      if ((isUpdate || this.updateWaiting) && !this.inUse) location.reload();
    });
    return workbox;
  }

  /** Lets the waiting release take over. Every window then restarts on it. */
  async takeUpdate(): Promise<void> {
    // A request that reaches the old worker as it is retired leaves the new one waiting, for minutes.
    await requestsHaveStopped();
    if (!this.inUse) this.#workbox?.messageSkipWaiting();
  }
}

export const offline = new Offline();
