import { declaring } from '../../../engine/capabilities/declare';
import { PICK, PICK_OR_NOBODY, type MoveKinds, type MoveOf } from '../../../engine/moves';
import { IDENTIFY } from '../../../engine/capabilities/realCards';
import { SKIP_TURN } from '../../../engine/capabilities/skipTurn';
import { word } from '../words';

export const MOVES = {
  identify: IDENTIFY,
  protect: { fields: PICK, confirm: word('pick.protect'), told: word('story.protect') },
  nominate: {
    fields: { by: 'seat', ...PICK_OR_NOBODY },
    open: true,
    correctable: 'target',
    told: word('story.named'),
    toldOfNone: word('story.passed')
  },
  suspects: {
    fields: { seats: 'seats' },
    open: true,
    told: word('story.suspects'),
    toldOfNone: word('story.noSuspects')
  },
  vote: { fields: { tally: 'tally' }, open: true },
  attack: { fields: PICK_OR_NOBODY, confirm: word('pick.attack'), told: word('story.attack') },
  shoot: { fields: PICK_OR_NOBODY, confirm: word('pick.shoot'), told: word('story.shoot') },
  peek: { fields: PICK_OR_NOBODY, confirm: word('pick.peek'), told: word('story.peek') },
  publish: {
    fields: { tell: 'switch' },
    told: word('story.told'),
    toldOfNone: word('story.silent')
  },
  strike: { fields: PICK_OR_NOBODY, confirm: word('pick.strike'), told: word('story.strike') },
  blast: {
    fields: PICK_OR_NOBODY,
    open: true,
    confirm: word('pick.blast'),
    told: word('story.blast')
  },
  // A table with no host may not undo this move, because a failed revenge shows whom the Mayor protects.
  revenge: { fields: PICK, confirm: word('pick.revenge'), told: word('story.revenge') },
  succeed: { fields: PICK, confirm: word('pick.succeed') },
  skipTurn: SKIP_TURN,
  expel: {
    fields: { ...PICK, reason: ['oath', 'left'], beforeEnd: 'flag' },
    conduct: 'whileWaiting',
    forLeaver: { reason: 'left' }
  },
  showCard: { fields: { by: 'seat' }, conduct: 'whileWaiting', told: word('story.showCard') },
  signal: { fields: { by: 'seat' }, conduct: 'anyTime', told: word('story.signal') },
  declare: declaring('town', 'clan')
} as const satisfies MoveKinds;

export type Move = MoveOf<typeof MOVES>;
export type MoveType = Move['type'];
