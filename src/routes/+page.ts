import { fetchTable } from '$lib/play/warmUp';

/** An installed app has its files cached, so it starts loading the table's code at once. */
export function load(): void {
  if (globalThis.navigator?.serviceWorker?.controller) fetchTable();
}
