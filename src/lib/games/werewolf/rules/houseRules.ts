import type { Declared } from '../../../engine/options';
import { word } from '../words';

type Id = 'sheriff' | 'reveal' | 'seerSees' | 'defenderRepeat' | 'elderLives' | 'elderRevenge';

const worded = (id: Id) => ({ name: word(`option.${id}`), book: word(`book.option.${id}`) });

export const OPTIONS = {
  sheriff: {
    ...worded('sheriff'),
    kind: 'choice',
    default: 'day',
    choices: {
      day: word('option.sheriff.day'),
      start: word('option.sheriff.start'),
      none: word('option.sheriff.none')
    }
  },
  reveal: { ...worded('reveal'), kind: 'switch', default: true },
  seerSees: {
    ...worded('seerSees'),
    kind: 'choice',
    default: 'role',
    choices: { role: word('option.seerSees.role'), side: word('option.seerSees.side') }
  },
  defenderRepeat: { ...worded('defenderRepeat'), kind: 'switch', default: false },
  elderLives: { ...worded('elderLives'), kind: 'number', default: 2, min: 1, max: 2 },
  elderRevenge: { ...worded('elderRevenge'), kind: 'switch', default: true }
} as const satisfies Declared;
