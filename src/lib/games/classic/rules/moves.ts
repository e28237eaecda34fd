import { declaring } from '../../../engine/capabilities/declare';
import { OVERRULE } from '../../../engine/capabilities/overruling';
import { IDENTIFY } from '../../../engine/capabilities/realCards';
import { SKIP_TURN } from '../../../engine/capabilities/skipTurn';
import { EXPEL } from '../../../engine/common/expel';
import { PICK, PICK_OR_NOBODY, type MoveKinds, type MoveOf } from '../../../engine/moves';
import { word } from '../words';

/** Their words are those of the ability whose turn it is. */
const AT_NIGHT = {
  attack: { fields: PICK_OR_NOBODY },
  catch: { fields: PICK, confirm: word('pick.catch') },
  save: { fields: PICK_OR_NOBODY },
  investigate: { fields: PICK_OR_NOBODY },
  pair: { fields: { seats: 'twoSeats' } },
  skipTurn: SKIP_TURN,
  act: { fields: { role: 'caller', ...PICK_OR_NOBODY } },
  brew: { fields: { heal: 'switch', poison: 'seatOrNobody' } }
} as const satisfies MoveKinds;

export const MOVES = {
  identify: IDENTIFY,
  ...AT_NIGHT,
  vote: { fields: { tally: 'tally' }, open: true },
  blast: {
    fields: PICK_OR_NOBODY,
    open: true,
    confirm: word('pick.blast'),
    told: word('story.blast')
  },
  expel: EXPEL,
  overrule: OVERRULE,
  declare: declaring('town', 'mafia', 'maniac')
} as const satisfies MoveKinds;

export type Move = MoveOf<typeof MOVES>;
export type NightMove = MoveOf<typeof AT_NIGHT>;
export type MoveType = Move['type'];
