import type { Seat } from '$lib/engine/game';
import { isMove, type GameEvent } from '$lib/machines/common';
import { t } from '$lib/messages/index.svelte';
import { gameName } from '$lib/messages/keys';

/** A state's path without the states that hold the whole chart. */
export const crumbsOf = (path: string): string[] =>
  path
    .split('.')
    .slice(1)
    .filter((key, depth) => depth > 0 || !['playing', 'moderating'].includes(key));

/** What an event carries, in brief. `table` is the players' names in seat order. */
export function detailsOf(event: GameEvent, table: readonly string[]): string {
  const nameOf = (seat: Seat | null | undefined): string =>
    table[(seat ?? 0) - 1] ?? t('chart.nobody');
  if (!isMove(event)) return 'setup' in event ? t(gameName(event.setup.rules)) : '';
  const answer = Object.values(event).find((value) => typeof value === 'boolean');
  if (answer !== undefined) return t(answer ? 'chart.yes' : 'chart.no');
  if (event.seats) return event.seats.map(nameOf).join(', ') || nameOf(null);
  if (event.tally) {
    const counts = Object.entries(event.tally).filter(([, votes]) => votes > 0);
    return (
      counts.map(([seat, votes]) => `${nameOf(Number(seat))} (${votes})`).join(', ') || nameOf(null)
    );
  }
  return [event.by, event.target]
    .filter((seat) => seat !== undefined)
    .map(nameOf)
    .join(' → ');
}
