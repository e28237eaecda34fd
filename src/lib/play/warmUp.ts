// What Resume will need, got ready while the home screen waits. Any fault is met again then, and told.
import { whole } from 'virtual:messages';
import { preloadCode } from '$app/navigation';
import { resolve } from '$app/paths';
import { loadTypefaces } from '../platform/typefaces';
import type { Summary } from '../record/summary';
import { chosenLanguage } from '../storage/settings.svelte';

export function fetchTable(): void {
  void Promise.allSettled([preloadCode(resolve('/play/')), whole[chosenLanguage()]()]);
}

export function warmUp({ players }: Summary): void {
  fetchTable();
  loadTypefaces(players);
}
