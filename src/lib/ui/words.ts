import { t } from '$lib/messages/index.svelte';
import { list } from '$lib/messages/phrases';
import { MAX_NAME_LENGTH, type NameProblem } from '$lib/record/names';
import { RULE_SETS } from '$lib/rules';
import type { Fault } from '$lib/rules/faults';
import { ROLES, type Card, type Role, type Seat, type Side } from '$lib/rules/game';
import type { Line } from '$lib/views/line';
import type { TableView } from '$lib/views/table';

type Seats = readonly { readonly name: string }[];

export const sideOf = (role: Role): Side =>
  Object.values(RULE_SETS)
    .find(({ roles }) => roles.includes(role))
    ?.sideOf(role) ?? 'town';

export function cardName({ role, badge }: Card): string {
  return badge ? t('card.withBadge', { role: t(`role.${role}`) }) : t(`role.${role}`);
}

export const namesOf = (table: Seats, seats: readonly Seat[]): string =>
  list(seats.map((seat) => table[seat - 1]?.name ?? ''));

/** Whom or what a line is about. */
export const subjectOf = ({ seats = [], roles = [] }: Line, table: Seats): string =>
  namesOf(table, seats) + list(roles.map((role) => t(`role.${role}`)));

/** A line as plain text. */
export const caption = (line: Line, table: Seats): string =>
  [t(line.say), subjectOf(line, table), line.card && `(${cardName(line.card)})`]
    .filter(Boolean)
    .join(' ');

export function phaseName({ phase, round }: TableView): string {
  if (round === 0 && phase === 'night') return t('phase.introduction');
  return round === 0 && phase === 'day' ? t('phase.evening') : t(`phase.${phase}`, { round });
}

export function faultText({ code, values }: Fault): string {
  const role = ROLES.find((known) => known === values.role);
  return t(`fault.${code}`, role ? { ...values, role: t(`role.${role}`) } : values);
}

export const nameProblemText = (problem: NameProblem): string =>
  t(`name.${problem.kind}`, { ...problem, max: MAX_NAME_LENGTH });
