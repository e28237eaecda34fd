import * as v from 'valibot';
import { fault, type Fault } from '../engine/faults';
import { OPTIONAL, type Field, type Move, type MoveKind } from '../engine/moves';
import type { RuleSet } from '../engine/ruleSet';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const seatSchema = v.pipe(v.number(), v.integer());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const isPlainTally = (tally: unknown): boolean =>
  isObject(tally) && Object.keys(tally).every((seat) => /^(0|[1-9]\d*)$/.test(seat));
export const tallySchema = v.pipe(v.unknown(), v.check(isPlainTally), v.record(v.string(), count));

const FIELDS: Record<Extract<Field, string>, v.GenericSchema> = {
  seat: seatSchema,
  seatOrNobody: v.nullable(seatSchema),
  seats: v.array(seatSchema),
  twoSeats: v.strictTuple([seatSchema, seatSchema]),
  tally: tallySchema,
  switch: v.boolean(),
  count,
  flag: v.optional(v.boolean()),
  caller: v.string(),
  optionalRole: v.nullish(v.string()),
  doubleVote: v.nullish(seatSchema)
};

/** A value from a file, cut short enough to quote in a message. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? '[…]' : '{…}';
  const text = JSON.stringify(value) ?? 'null';
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

export const kindOf = ({ moves }: RuleSet, type: unknown): MoveKind | undefined =>
  typeof type === 'string' && Object.hasOwn(moves, type) ? moves[type] : undefined;

/** Checks a move against its game's declaration, and gives it without the fields that we do not know. */
export function readMove(rules: RuleSet, value: unknown): { move: Move } | { fault: Fault } {
  const type = isObject(value) ? value.type : undefined;
  const kind = kindOf(rules, type);
  if (!kind || !isObject(value))
    return { fault: fault('unknownMove', { move: quote(type ?? value) }) };
  const fields: Record<string, unknown> = {};
  for (const [field, holds] of Object.entries(kind.fields)) {
    const read = v.safeParse(
      typeof holds === 'string'
        ? FIELDS[holds]
        : v.custom((given) => holds.some((each) => each === given)),
      value[field],
      { abortEarly: true }
    );
    if (!read.success) return { fault: fault('badMove', { move: String(type), field }) };
    const isLeftOut = OPTIONAL.some((each) => each === holds) && !read.output && read.output !== 0;
    if (!isLeftOut) fields[field] = read.output;
  }
  return { move: { type: String(type), ...fields } };
}
