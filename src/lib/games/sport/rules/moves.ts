import { PICK, PICK_OR_NOBODY, type MoveKinds, type MoveOf } from '../../../engine/moves';
import { IDENTIFY } from '../../../engine/capabilities/realCards';
import { word } from '../words';

export const MOVES = {
  identify: IDENTIFY,
  nominate: {
    fields: { by: 'seat', ...PICK_OR_NOBODY },
    correctable: 'target',
    told: word('story.nominate'),
    undone: word('did.nominate')
  },
  vote: { fields: { tally: 'tally' } },
  removeAll: { fields: { hands: 'count' }, told: word('story.removeAll'), undone: 'did.vote' },
  attack: { fields: PICK_OR_NOBODY, told: word('story.attack'), toldOfNone: word('story.miss') },
  act: { fields: { role: 'caller', ...PICK_OR_NOBODY }, told: word('story.act') },
  bestMove: {
    fields: { seats: 'seats' },
    confirm: word('pick.bestMove'),
    told: word('story.bestMove'),
    toldOfNone: word('story.noBestMove'),
    undone: word('did.bestMove')
  },
  foul: {
    fields: { by: 'seat', speaking: 'flag', uncounted: 'flag' },
    conduct: 'inPlace',
    correctable: 'by',
    told: word('story.foul'),
    undone: word('did.foul')
  },
  // The rules treat leaving the table as a grave foul.
  expel: {
    fields: { ...PICK, reason: ['foul'], uncounted: 'flag' },
    conduct: 'inPlace',
    correctable: 'target',
    forLeaver: { reason: 'foul' }
  },
  forfeit: { fields: { by: 'seat' }, conduct: 'inPlace', told: word('story.forfeit') }
} as const satisfies MoveKinds;

export type Move = MoveOf<typeof MOVES>;
export type MoveType = Move['type'];
export type Sanction = Extract<Move, { type: 'foul' | 'expel' }>;
