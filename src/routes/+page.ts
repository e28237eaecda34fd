import { fetchTable } from '$lib/play/warmUp';

/** An installed app has its files at hand, so it need not wait to learn whether there is a game. */
export function load(): void {
  if (globalThis.navigator?.serviceWorker?.controller) fetchTable();
}
