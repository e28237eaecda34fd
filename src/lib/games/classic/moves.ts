import { PICK, PICK_OR_NOBODY, type MoveKinds, type MoveOf } from '../../engine/moves';
import { word } from './words';

export const MOVES = {
  attack: { fields: PICK_OR_NOBODY, confirm: word('pick.attack'), told: word('story.attack') },
  catch: { fields: PICK, confirm: word('pick.catch'), told: word('story.catch') },
  save: { fields: PICK_OR_NOBODY, confirm: word('pick.save'), told: word('story.save') },
  investigate: {
    fields: PICK_OR_NOBODY,
    confirm: word('pick.investigate'),
    told: word('story.investigate')
  },
  pair: { fields: { seats: 'twoSeats' }, confirm: word('pick.pair'), told: word('story.pair') },
  vote: { fields: { tally: 'tally' }, open: true },
  expel: { fields: { ...PICK, reason: ['left'] }, conduct: 'whileWaiting' }
} as const satisfies MoveKinds;

export type Move = MoveOf<typeof MOVES>;
export type MoveType = Move['type'];
