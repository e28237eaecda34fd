import type { MoveKind } from '../moves';

/** Ends the turn of a player who has left. A game's chart takes it at each step where "nobody" is no answer. */
export const SKIP_TURN = { fields: {}, told: 'story.skippedTurn' } as const satisfies MoveKind;
