import * as v from 'valibot';
import type { Seat } from '../engine/game';
import { seatSchema } from './moves';

/** What a player tapped on one private screen, as the tablet went round. */
export interface Reply {
  readonly seat: Seat | null;
  /** The player tapped the screen's other button. */
  readonly other: boolean;
  /** The player had left, so the screen was never shown. */
  readonly skipped?: true;
}

export const SKIPPED: Reply = { seat: null, other: false, skipped: true };

/** The decoy questions for players with nothing to do at night, in the order that they are asked. */
export const HUNCHES = ['suspect', 'trust', 'fear'] as const;

export interface Hunch {
  readonly night: number;
  readonly kind: (typeof HUNCHES)[number];
  readonly by: Seat;
  readonly seat: Seat;
}

export const replySchema = v.object({
  seat: v.nullable(seatSchema),
  other: v.boolean(),
  skipped: v.exactOptional(v.literal(true))
});

export const hunchSchema = v.object({
  night: v.pipe(v.number(), v.integer()),
  kind: v.picklist(HUNCHES),
  by: seatSchema,
  seat: seatSchema
});
