import * as v from 'valibot';
import { decisionSchema, seatSchema, tallySchema } from './moves';
import { isObject } from './record';

/** The ways through the gate to an unfinished game's secrets. Each leaves a mark that the table sees. */
export const MARKS = ['export', 'backup', 'chart', 'inspector', 'recap', 'handover'] as const;
export type Mark = (typeof MARKS)[number];

const milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));

// Each field falls back alone, so that one unreadable field does not wipe the marks.
const progressSchema = v.object({
  /** The step on screen, as `stepId` names it. */
  step: v.fallback(v.optional(v.string()), undefined),
  /** Undone decisions, the next to be redone last. */
  redo: v.fallback(v.array(decisionSchema), []),
  /** Looks by seat, while the tablet goes round. */
  looks: v.fallback(tallySchema, {}),
  /** Looks by seat at their own card, after the deal. */
  secondLooks: v.fallback(tallySchema, {}),
  redeals: v.fallback(v.pipe(v.number(), v.integer()), 0),
  /** The suspects while the list is being changed. */
  shortlist: v.fallback(v.nullable(v.array(seatSchema)), null),
  /** A half-counted vote. */
  hands: v.fallback(tallySchema, {}),
  /** What is left on each of today's timers. */
  timers: v.fallback(v.record(v.string(), milliseconds), {}),
  /** With real cards, the Mayor's pick until every card is known. */
  ward: v.fallback(v.nullable(seatSchema), null),
  marks: v.fallback(v.array(v.picklist(MARKS)), []),
  /** Fixed at the deal: switching it on mid-game would be a way to learn who the lovers are. */
  namesLovers: v.fallback(v.boolean(), false)
});

/** All that is on the table but not in the moves. */
export type Progress = Readonly<v.InferOutput<typeof progressSchema>>;

export const readProgress = (value: unknown): Progress =>
  v.parse(progressSchema, isObject(value) ? value : {});
