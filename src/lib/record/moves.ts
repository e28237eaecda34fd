import * as v from 'valibot';
import { fault, type Fault } from '../rules/faults';
import { ROLES } from '../rules/game';
import { OPEN_PICKS, PICKS, type Decision, type Move } from '../rules/moves';

export const seatSchema = v.pipe(v.number(), v.integer());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const isPlainTally = (tally: unknown): boolean =>
  typeof tally === 'object' &&
  tally !== null &&
  !Array.isArray(tally) &&
  Object.keys(tally).every((seat) => /^(0|[1-9]\d*)$/.test(seat));
export const tallySchema = v.pipe(v.unknown(), v.check(isPlainTally), v.record(v.string(), count));

const moveSchema = v.variant('type', [
  v.object({ type: v.picklist(PICKS), target: seatSchema }),
  v.object({ type: v.picklist(OPEN_PICKS), target: v.nullable(seatSchema) }),
  v.object({ type: v.literal('nominate'), by: seatSchema, target: v.nullable(seatSchema) }),
  v.object({ type: v.literal('suspects'), seats: v.array(seatSchema) }),
  v.object({ type: v.literal('vote'), tally: tallySchema }),
  v.object({ type: v.literal('publish'), tell: v.boolean() }),
  v.object({ type: v.literal('pair'), seats: v.strictTuple([seatSchema, seatSchema]) }),
  v.object({ type: v.literal('expel'), target: seatSchema, reason: v.picklist(['oath', 'left']) }),
  v.object({ type: v.literal('showCard'), by: seatSchema }),
  v.object({ type: v.literal('signal'), by: seatSchema })
]);

export const decisionSchema: v.GenericSchema<unknown, Decision> = v.union([
  moveSchema,
  v.object({ type: v.literal('identify'), role: v.picklist(ROLES), seats: v.array(seatSchema) })
]);

/** A value from a file, cut short enough to quote in a message. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? '[…]' : '{…}';
  const text = JSON.stringify(value) ?? 'null';
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

/** Checks a move's shape, and gives it without any fields that format 1 does not know. */
export function readMove(value: unknown): { move: Move } | { fault: Fault } {
  const result = v.safeParse(moveSchema, value, { abortEarly: true });
  if (result.success) return { move: result.output };
  const field = result.issues[0].path?.[0]?.key;
  const type =
    typeof value === 'object' && value !== null && 'type' in value ? value.type : undefined;
  if (field === undefined || field === 'type')
    return { fault: fault('unknownMove', { move: quote(type ?? value) }) };
  return { fault: fault('badMove', { move: String(type), field: String(field) }) };
}
