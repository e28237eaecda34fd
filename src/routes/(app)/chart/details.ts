import type { GameEvent } from '$lib/machines/parts';
import { t } from '$lib/messages/index.svelte';
import type { Seat } from '$lib/rules/game';

/** A state's path without the states that hold the whole game. */
export const crumbsOf = (path: string): string[] =>
  path
    .split('.')
    .slice(1)
    .filter((key) => key !== 'playing');

/** What an event carries, in brief. `table` is the players' names in seat order. */
export function detailsOf(event: GameEvent, table: readonly string[]): string {
  const nameOf = (seat: Seat | null): string => table[(seat ?? 0) - 1] ?? t('chart.nobody');
  if ('setup' in event) return t(`rules.${event.setup.rules}`);
  if ('tell' in event) return t(event.tell ? 'chart.tells' : 'chart.silent');
  if ('seats' in event) return event.seats.map(nameOf).join(', ') || nameOf(null);
  if ('tally' in event) {
    const counts = Object.entries(event.tally).filter(([, votes]) => votes > 0);
    return (
      counts.map(([seat, votes]) => `${nameOf(Number(seat))} (${votes})`).join(', ') || nameOf(null)
    );
  }
  return [...('by' in event ? [event.by] : []), ...('target' in event ? [event.target] : [])]
    .map(nameOf)
    .join(' → ');
}
