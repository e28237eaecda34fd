// What Resume will need, got ready while the home screen waits. Any fault is met again then, and told.
import { whole } from 'virtual:messages';
import { preloadCode } from '$app/navigation';
import { resolve } from '$app/paths';
import type { Summary } from '../record/summary';
import { chosenLanguage } from '../storage/settings.svelte';

export function fetchTable(): void {
  void Promise.allSettled([preloadCode(resolve('/play/')), whole[chosenLanguage()]()]);
}

export function warmUp({ id, players }: Summary): void {
  fetchTable();
  // Or the table would be laid out in a stand-in typeface, and then again.
  const names = players.map(({ name }) => name).join(' ');
  void Promise.allSettled([
    ...['400', '600'].map((weight) => document.fonts.load(`${weight} 1em "Noto Sans"`, names)),
    import('./session').then(({ readAhead }) => readAhead(id))
  ]);
}
