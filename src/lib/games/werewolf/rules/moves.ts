import { declaring } from '../../../engine/capabilities/declare';
import { OVERRULE } from '../../../engine/capabilities/overruling';
import { IDENTIFY } from '../../../engine/capabilities/realCards';
import { SKIP_TURN } from '../../../engine/capabilities/skipTurn';
import { EXPEL } from '../../../engine/common/expel';
import { PICK, type MoveKinds, type MoveOf } from '../../../engine/moves';
import { word } from '../words';

/** Their words are those of the role whose turn it is, except in the table's own log. */
const IN_A_TURN = {
  act: { fields: { role: 'caller', seats: 'seats' }, told: word('story.act') },
  steal: { fields: { card: [1, 2, null] } },
  choose: { fields: { side: ['village', 'wolves'] } },
  // The poison comes first, because shared code takes a move's first seat as the player whom it picks.
  brew: { fields: { poison: 'seatOrNobody', cure: 'seatOrNobody' } },
  skipTurn: SKIP_TURN
} as const satisfies MoveKinds;

export const MOVES = {
  identify: IDENTIFY,
  ...IN_A_TURN,
  elect: { fields: PICK, open: true, confirm: word('pick.elect'), told: word('story.elect') },
  vote: { fields: { tally: 'tally', sheriff: 'doubleVote' }, open: true },
  settle: { fields: PICK, open: true, confirm: word('pick.settle'), told: word('story.settle') },
  expel: EXPEL,
  overrule: OVERRULE,
  declare: declaring('village', 'wolves')
} as const satisfies MoveKinds;

export type Move = MoveOf<typeof MOVES>;
export type TurnMove = MoveOf<typeof IN_A_TURN>;
export type MoveType = Move['type'];
