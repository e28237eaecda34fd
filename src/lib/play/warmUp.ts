// What Resume will need, got ready while the home screen waits. Any fault is met again then, and told.
import { whole } from 'virtual:messages';
import { preloadCode } from '$app/navigation';
import { resolve } from '$app/paths';
import type { Summary } from '../record/summary';
import { chosenLanguage } from '../storage/settings.svelte';
import { loadTypefaces } from '../ui/typefaces';

export function fetchTable(): void {
  void Promise.allSettled([preloadCode(resolve('/play/')), whole[chosenLanguage()]()]);
}

export function warmUp({ id, players }: Summary): void {
  fetchTable();
  loadTypefaces(players);
  import('./session').then(({ readAhead }) => readAhead(id)).catch(() => {});
}
