import { declaring } from '../../../engine/capabilities/declare';
import { PICK, PICK_OR_NOBODY, type MoveKinds, type MoveOf } from '../../../engine/moves';
import { IDENTIFY } from '../../../engine/capabilities/realCards';
import { word } from '../words';

const AT_NIGHT = {
  attack: { fields: PICK_OR_NOBODY, confirm: word('pick.attack'), told: word('story.attack') },
  catch: { fields: PICK, confirm: word('pick.catch'), told: word('story.catch') },
  save: { fields: PICK_OR_NOBODY, confirm: word('pick.save'), told: word('story.save') },
  investigate: {
    fields: PICK_OR_NOBODY,
    confirm: word('pick.investigate'),
    told: word('story.investigate')
  },
  pair: { fields: { seats: 'twoSeats' }, confirm: word('pick.pair'), told: word('story.pair') },
  // Its words are those of the role's ability.
  act: { fields: { role: 'caller', ...PICK_OR_NOBODY } },
  brew: { fields: { heal: 'switch', poison: 'seatOrNobody' }, confirm: word('pick.brew') }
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
  expel: {
    fields: { ...PICK, reason: ['foul', 'left'] },
    conduct: 'whileWaiting'
  },
  declare: declaring('town', 'mafia', 'maniac')
} as const satisfies MoveKinds;

export type Move = MoveOf<typeof MOVES>;
export type NightMove = MoveOf<typeof AT_NIGHT>;
export type MoveType = Move['type'];
