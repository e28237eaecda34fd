// Two windows may each change their own copy of one stored thing. Comparing each copy with the one
// that it began as tells who changed what, so that neither undoes the other.
import { versionOf } from './lineage';
import { isObject } from '../moves';

/** The order of an object's fields makes no difference. */
export const isSame = (one: unknown, other: unknown): boolean =>
  versionOf([one]) === versionOf([other]);

export interface Combined<Value> {
  readonly value: Value;
  /** Whether both changed one field in different ways. Ours is taken for such a field. */
  readonly clashed: boolean;
}

/** Makes our changes to `before` in `theirs`, field by field. A list counts as one field. */
export function combine<Value>(before: Value, ours: Value, theirs: Value): Combined<Value> {
  if (isSame(ours, before) || isSame(ours, theirs)) return { value: theirs, clashed: false };
  if (isSame(theirs, before)) return { value: ours, clashed: false };
  if (!isObject(ours) || !isObject(theirs)) return { value: ours, clashed: true };
  const start: Readonly<Record<string, unknown>> = isObject(before) ? before : {};
  const fields = Object.keys({ ...theirs, ...ours }).map(
    (field) => [field, combine(start[field], ours[field], theirs[field])] as const
  );
  const kept = fields.flatMap(([field, { value }]) =>
    value === undefined ? [] : [[field, value]]
  );
  return { value: Object.fromEntries(kept), clashed: fields.some(([, { clashed }]) => clashed) };
}

/** People and roles have ids, a note has its seat, and a favourite has its name. */
const keyOf = (item: unknown): unknown =>
  isObject(item) ? (item.id ?? item.seat ?? item.name) : item;

/** Makes our changes to a list in their copy of it. An entry that both have changed stays as they have it. */
export function combineLists(
  before: readonly unknown[],
  ours: readonly unknown[],
  theirs: readonly unknown[]
): unknown[] {
  const byKey = (list: readonly unknown[]): Map<unknown, unknown> =>
    new Map(list.map((item) => [keyOf(item), item]));
  const [start, our, their] = [byKey(before), byKey(ours), byKey(theirs)];
  return [...new Set([...their.keys(), ...our.keys()])]
    .map((key) => (isSame(their.get(key), start.get(key)) ? our : their).get(key))
    .filter((item) => item !== undefined);
}
