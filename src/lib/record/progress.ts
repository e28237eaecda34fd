import * as v from 'valibot';
import type { Seat } from '../engine/game';
import type { Move, Tally } from '../engine/moves';
import type { RuleSet } from '../engine/ruleSet';
import type { ChairSwap } from './chairs/swap';
import type { Edit } from './corrections';
import { habitsIn, habitsSchema, type Habits } from './habits';
import { marksOn, type Mark } from './marks';
import { isObject, readMove, seatSchema, tallySchema } from './moves';
import { hunchSchema, replySchema, type Hunch, type Reply } from './replies';
import { NOTHING_TOLD, toldCardsSchema, type ToldCards } from './toldCards';

/** What has been tapped in on the way to a move. */
export interface Entered {
  /** The seats tapped at this step. `[]` is nobody; `null` is no choice yet. */
  readonly picks: readonly Seat[] | null;
  /** The pick is for the step's other move, or has its switch on. */
  readonly instead: boolean;
  /** A half-counted vote. */
  readonly hands: Tally;
  /** Whom the voter whose hand counts twice voted against. It is `asked` while that question is on screen, and `null` before. */
  readonly doubleVote: Seat | 'nobody' | 'asked' | null;
  /** The shortlist, once it differs from the proposal. */
  readonly shortlist: readonly Seat[] | null;
  /** Whose last words the counted vote waits for. */
  readonly condemned: Seat | null;
}

export const NOTHING_ENTERED: Entered = {
  picks: null,
  instead: false,
  hands: {},
  doubleVote: null,
  shortlist: null,
  condemned: null
};

/** A screen that undo or redo can return to. */
export interface UndoPoint extends Partial<Entered> {
  /** How many moves had been made. */
  readonly moves: number;
  readonly step: string;
  readonly looks?: Tally;
  /** The last move at that point, if conduct has since replaced it. */
  readonly last?: Move;
  /** Two seats whose cards were the other way round. */
  readonly swap?: readonly [Seat, Seat];
  /** Two players who were in each other's chairs. */
  readonly chairs?: ChairSwap;
  /** A move as it was before it was corrected. */
  readonly uncorrected?: Move;
  /** This edit undoes the correction of a slip. */
  readonly edit?: Edit;
  /** These three are stored only if the change being undone altered them. */
  readonly spoken?: Spoken;
  readonly warnings?: Tally;
  readonly waitingMoves?: readonly Move[];
}

/** Who has had their speech round the table, and on which day. */
export interface Spoken {
  readonly round: number;
  readonly seats: readonly Seat[];
}

/** The state of a live game that its moves don't hold. */
export interface Progress extends Entered {
  /** The step on screen, as `stepId` names it. */
  readonly step?: string;
  /** The screens that undo and redo lead to, the nearest last. */
  readonly past: readonly UndoPoint[];
  readonly ahead: readonly UndoPoint[];
  /** Undone moves, the next to be redone last. */
  readonly redo: readonly Move[];
  /** Moves that were asked for while the day was not open, and will be made once it is. */
  readonly waitingMoves: readonly Move[];
  /** How often each seat has looked, while the tablet goes round. */
  readonly looks: Tally;
  /** How often each seat has looked at its card again, after the deal. */
  readonly secondLooks: Tally;
  readonly redeals: number;
  readonly told: ToldCards;
  /** The seat at which each player began, if they have changed chairs since. A host's notes stay under that number. */
  readonly firstSeats: Tally;
  /** What is left on each of today's timers, in milliseconds. */
  readonly timers: Readonly<Record<string, number>>;
  readonly marks: readonly Mark[];
  /** At night the tablet is passed round, and does not call from the middle. */
  readonly passedRound: boolean;
  /** Tonight's replies, while the tablet goes round. Their number says whose turn it is to look. */
  readonly replies: readonly Reply[];
  /** A player has begun to look at their night screens, and has not finished. */
  readonly lookOpen: boolean;
  readonly hunches: readonly Hunch[];
  /** The cards named no partners at the deal, so the first night's round does. */
  readonly partnersUntold: boolean;
  /** The step at which a host took over a night, with the table's eyes open. */
  readonly takenOverAt?: string;
  /** That host has since sent the table back to sleep. */
  readonly asleepAgain: boolean;
  /** That host came too late for these whispers, and tells them at the night's end. */
  readonly missedWhispers: readonly string[];
  readonly habits: Habits;
  readonly spoken: Spoken;
  readonly warnings: Tally;
  /** A host's own words on the seats, which only a host may see. */
  readonly markers: readonly { readonly seat: Seat; readonly text: string }[];
  /** Customs are fixed at the deal, because switching one on in mid-game could be a way to learn a secret. */
  readonly customs: Readonly<Record<string, boolean>>;
}

const seats = v.nullable(v.array(seatSchema));
const twoSeats = v.strictTuple([seatSchema, seatSchema]);
const milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const spoken = v.object({ round: v.number(), seats: v.array(seatSchema) });
const text = v.fallback(v.optional(v.string()), undefined);

/** Each field falls back alone, so that one unreadable field costs no other. */
export function readProgress(rules: RuleSet, value: unknown): Progress {
  const stored = isObject(value) ? value : {};
  const move = v.custom<Move>((each) => 'move' in readMove(rules, each));
  const doubleVote = v.union([seatSchema, v.picklist(['nobody', 'asked'])]);
  const undoPoint = v.object({
    moves: whole,
    step: v.string(),
    picks: v.exactOptional(seats),
    instead: v.exactOptional(v.boolean()),
    hands: v.exactOptional(tallySchema),
    doubleVote: v.exactOptional(doubleVote),
    shortlist: v.exactOptional(seats),
    condemned: v.exactOptional(seatSchema),
    looks: v.exactOptional(tallySchema),
    last: v.exactOptional(move),
    swap: v.exactOptional(twoSeats),
    chairs: v.exactOptional(v.object({ seats: twoSeats, withCards: v.boolean() })),
    uncorrected: v.exactOptional(move),
    edit: v.exactOptional(v.object({ index: whole, drop: whole, put: v.array(move) })),
    spoken: v.exactOptional(spoken),
    waitingMoves: v.exactOptional(v.array(move)),
    warnings: v.exactOptional(tallySchema)
  });
  const schema = v.object({
    step: text,
    past: v.fallback(v.array(undoPoint), []),
    ahead: v.fallback(v.array(undoPoint), []),
    redo: v.fallback(v.array(move), []),
    waitingMoves: v.fallback(v.array(move), []),
    picks: v.fallback(seats, null),
    instead: v.fallback(v.boolean(), false),
    hands: v.fallback(tallySchema, {}),
    doubleVote: v.fallback(v.nullable(doubleVote), null),
    shortlist: v.fallback(seats, null),
    condemned: v.fallback(v.nullable(seatSchema), null),
    looks: v.fallback(tallySchema, {}),
    secondLooks: v.fallback(tallySchema, {}),
    firstSeats: v.fallback(tallySchema, {}),
    redeals: v.fallback(whole, 0),
    told: v.fallback(toldCardsSchema, NOTHING_TOLD),
    timers: v.fallback(v.record(v.string(), milliseconds), {}),
    passedRound: v.fallback(v.boolean(), false),
    replies: v.fallback(v.array(replySchema), []),
    lookOpen: v.fallback(v.boolean(), false),
    hunches: v.fallback(v.array(hunchSchema), []),
    partnersUntold: v.fallback(v.boolean(), false),
    habits: v.fallback(habitsSchema, habitsIn({})),
    spoken: v.fallback(spoken, { round: 0, seats: [] }),
    warnings: v.fallback(tallySchema, {}),
    markers: v.fallback(v.array(v.object({ seat: seatSchema, text: v.string() })), []),
    takenOverAt: text,
    asleepAgain: v.fallback(v.boolean(), false),
    missedWhispers: v.fallback(v.array(v.string()), []),
    // Nothing reads this any more, but a save that has it is written again whole.
    timedOut: v.fallback(v.optional(v.boolean()), undefined)
  });
  return {
    ...v.parse(schema, stored),
    marks: marksOn({ progress: stored }),
    customs: Object.fromEntries(Object.keys(rules.customs).map((id) => [id, stored[id] === true]))
  };
}

export const writeProgress = ({ customs, ...progress }: Progress): Record<string, unknown> => ({
  ...progress,
  ...customs
});
