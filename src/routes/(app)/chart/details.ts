import type { Game, Seat } from '$lib/engine/game';
import { pickedField, targetsOf } from '$lib/engine/moves';
import { roleIn } from '$lib/engine/ruleSet';
import { isMove, type GameEvent } from '$lib/machines/game/common';
import { stepOf, type GameSnapshot } from '$lib/machines/game';
import { rulesOf } from '$lib/machines/game/ruleSets';
import { t } from '$lib/messages/index.svelte';
import { gameName } from '$lib/messages/keys';

/** A state's path without the states that hold the whole chart. A table's own role goes by its name. */
export const crumbsOf = (path: string, game?: Game): string[] =>
  path
    .split('.')
    .slice(1)
    .filter((key, depth) => depth > 0 || !['playing', 'moderating'].includes(key))
    .map((key) => game?.customRoles?.find(({ id }) => id === key)?.name ?? key);

function roleName(game: Game, id: string | undefined): string {
  const role = roleIn(rulesOf(game), id);
  return role ? t(role.name) : '';
}

/** Names the role that is called, for a step that calls several in turn. Other steps have it in their path. */
export function calledAt(snapshot: GameSnapshot): string {
  const { inLine, caller } = stepOf(snapshot);
  const role = inLine && roleName(snapshot.context.game, caller);
  return role ? t('chart.called', { role }) : '';
}

/** What an event carries, in brief. `table` is the players' names in seat order. */
export function detailsOf(event: GameEvent, game: Game, table: readonly string[]): string {
  const nameOf = (seat?: Seat): string => table[(seat ?? 0) - 1] ?? t('chart.nobody');
  if (!isMove(event)) return 'setup' in event ? t(gameName(event.setup.rules)) : '';
  const { by, role, tally, type } = event;
  const kind = rulesOf(game).moves[type];
  const picks = targetsOf(event, kind).map((seat) =>
    tally ? `${nameOf(seat)} (${tally[seat]})` : nameOf(seat)
  );
  const fields = Object.entries(kind?.fields ?? {}).filter(([field]) => field !== 'by');
  const said = fields.flatMap(([field, holds]) => {
    const value: unknown = Reflect.get(event, field);
    if (holds === 'caller') return [];
    if (holds === 'switch') return `${field}: ${t(value ? 'chart.yes' : 'chart.no')}`;
    const isSecondSeat =
      holds === 'doubleVote' || (holds === 'seatOrNobody' && field !== pickedField(kind));
    if (isSecondSeat) return value ? `${field}: ${nameOf(Number(value))}` : [];
    return typeof holds === 'string' ? picks.join(', ') || nameOf() : String(value);
  });
  return [by ? nameOf(by) : roleName(game, role), said.join('; ')].filter(Boolean).join(' → ');
}
