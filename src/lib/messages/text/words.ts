import type { Card, Role, Side } from '$lib/engine/cards';
import type { Fault } from '$lib/engine/faults';
import type { Seat } from '$lib/engine/game';
import { sentencesOf, type Line, type Sentence } from '$lib/engine/line';
import type { Option, OptionValue } from '$lib/engine/options';
import type { Notice } from '$lib/machines/table/notice';
import { t } from '$lib/messages/index.svelte';
import { list } from '$lib/messages/phrases';
import {
  MAX_NAME_LENGTH,
  seatNumberIn,
  shownName,
  tidyName,
  typedNameProblems,
  type NameProblem
} from '$lib/record/names';
import type { PickView } from '$lib/views/pick';
import type { TableView } from '$lib/views/table';
import type { Done } from '$lib/views/whatWasDone';
import { roleInSentence, worded, type Worded } from '$lib/voice/sentence';

type Seats = readonly { readonly name: string; readonly byNumber?: true }[];

/** The class that gives something its side's colour. */
export const campClass = ({ colour, camp }: Pick<Side, 'camp' | 'colour'>): string =>
  `camp-${colour ?? camp}`;

/** An own role's name is typed by a user, so it is made safe as a player's name is. */
export const roleName = ({ name }: Role): string => nameInText(t(name));

export const cardName = ({ role, badge }: Card): string =>
  badge ? t(badge.beside, { role: roleName(role) }) : roleName(role);

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Wraps right-to-left text so that it can't reorder the words around it. */
export const isolated = (text: string): string =>
  RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;

export const nameInText = (name: string): string => isolated(shownName(name));

/** What the table calls a player: by name or, under a judge, by number first. */
export function nameAt(table: Seats, seat: Seat): string {
  const name = nameInText(table[seat - 1]?.name ?? '');
  if (!table[seat - 1]?.byNumber || seatNumberIn(name) === seat) return name;
  return t('seat.numbered', { seat, name });
}

export const namesOf = (table: Seats, seats: readonly Seat[]): string =>
  list(seats.map((seat) => nameAt(table, seat)));

/** Names players for saying aloud. A judge calls several players by their numbers alone. */
export const calledOut = (table: Seats, seats: readonly Seat[]): string =>
  seats.length > 1 && table[0]?.byNumber ? list(seats.map(String)) : namesOf(table, seats);

/** A sentence in three parts, with whom or what it is about in the middle. */
export function partsOf(sentence: Sentence, table: Seats): Worded {
  const { seats = [], roles = [] } = sentence;
  const cards = roles.map((role) => (role.number ? roleName(role) : roleInSentence(role)));
  return worded(sentence, calledOut(table, seats) + list(cards));
}

export const caption = (line: Line, table: Seats): string =>
  sentencesOf(line)
    .map((sentence) => partsOf(sentence, table).join(''))
    .join(' ');

export function doneText({ says, seats = [], by, count = 0, what }: Done, table: Seats): string {
  const names = namesOf(table, seats);
  return t(says, { names, by: namesOf(table, by ? [by] : []), count, what: what ? t(what) : '' });
}

export function noticeText(notice: Notice | null, table: Seats): string {
  if (notice?.done) return t(notice.done.says, { deed: doneText(notice.done.of, table) });
  const lines = notice?.line ? [...(notice.earlierLines ?? []), notice.line] : [];
  return lines.map((line) => caption(line, table)).join(' ');
}

export function phaseName({
  phase,
  round,
  prompt
}: Pick<TableView, 'phase' | 'round'> & Partial<Pick<TableView, 'prompt'>>): string {
  if (prompt === 'daybreak') return t('phase.morning');
  if (round === 0 && phase === 'night') return t('phase.introduction');
  return round === 0 && phase === 'day' ? t('phase.evening') : t(`phase.${phase}`, { round });
}

export const faultText = ({ says, values, role }: Fault): string =>
  t(says, role ? { ...values, role: t(role) } : values);

export const nameProblemText = (problem: NameProblem): string =>
  t(`name.${problem.kind}`, { ...problem, max: MAX_NAME_LENGTH });

/** Why a person can't be called this, or nothing. */
export function personNameProblem(name: string): string {
  const [problem] = typedNameProblems([name]);
  if (problem) return nameProblemText(problem);
  return seatNumberIn(tidyName(name)) ? t('name.numbered') : '';
}

export function optionText(option: Option, value: OptionValue = option.default): string {
  if (option.kind === 'switch') return t(value ? 'book.on' : 'book.off');
  const choice = option.kind === 'choice' && option.choices[String(value)];
  return choice ? t(choice) : String(value);
}

export const percent = (share: number): string =>
  t('evening.percent', { percent: Math.round(share * 100) });

export const identifyText = ({ identifies, picks, count }: PickView): string =>
  t('host.identify', { role: identifies ? t(identifies) : '', picked: picks?.length ?? 0, count });
