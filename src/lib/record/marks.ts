import { isObject } from './moves';

/** The ways in which somebody can see an unfinished game's secrets. Each leaves a mark, which all players are shown. */
export const MARKS = [
  'export',
  'backup',
  'chart',
  'inspector',
  'recap',
  'handover',
  'turn'
] as const;
export type Mark = (typeof MARKS)[number];

const isMark = (value: unknown): value is Mark => MARKS.some((mark) => mark === value);

/** The marks on anything that is stored as a game, however damaged. */
export function marksOn(record: unknown): Mark[] {
  const marks = isObject(record) && isObject(record.progress) && record.progress.marks;
  return Array.isArray(marks) ? marks.filter(isMark) : [];
}

export const withMarks = <R extends { readonly progress?: unknown }>(
  record: R,
  marks: readonly Mark[]
): R => ({
  ...record,
  progress: { ...(isObject(record.progress) && record.progress), marks }
});

export const timesMarked = (marks: readonly Mark[], mark: Mark): number =>
  marks.filter((left) => left === mark).length;

/** Adds to our marks any extra ones that another copy has. If there are none, it returns `ours` itself. */
export function mergeMarks(ours: readonly Mark[], theirs: readonly Mark[]): readonly Mark[] {
  const more = MARKS.flatMap((mark) =>
    Array<Mark>(Math.max(0, timesMarked(theirs, mark) - timesMarked(ours, mark))).fill(mark)
  );
  return more.length > 0 ? [...ours, ...more] : ours;
}

/** A write keeps the marks of the copy that it replaces, so that nobody can wipe them that way. */
export function keepingMarks<R extends { readonly progress?: unknown }>(
  record: R,
  replaced: unknown
): R {
  const ours = marksOn(record);
  const marks = mergeMarks(ours, marksOn(replaced));
  return marks === ours ? record : withMarks(record, marks);
}

/** With no host, nobody at the table is entitled to an unfinished game's secrets. */
export const isGated = (record: unknown): record is Record<string, unknown> =>
  isObject(record) && record.moderator === 'tablet' && record.status !== 'finished';
