import type { Declared } from '../../../engine/options';
import { word } from '../words';

type Id =
  | 'reveal'
  | 'firstNight'
  | 'officerSees'
  | 'doctorSelfSave'
  | 'doctorRepeat'
  | 'tie'
  | 'majority'
  | 'playOn'
  | 'loversDieTogether'
  | 'loversWin';

const worded = (id: Id) => ({ name: word(`option.${id}`), book: word(`book.option.${id}`) });

export const OPTIONS = {
  reveal: {
    ...worded('reveal'),
    kind: 'choice',
    default: 'day',
    choices: {
      day: word('option.reveal.day'),
      always: word('option.reveal.always'),
      never: word('option.reveal.never')
    }
  },
  firstNight: {
    ...worded('firstNight'),
    kind: 'choice',
    default: 'full',
    choices: { full: word('option.firstNight.full'), meeting: word('option.firstNight.meeting') }
  },
  officerSees: {
    ...worded('officerSees'),
    kind: 'choice',
    default: 'role',
    choices: { role: word('option.officerSees.role'), side: word('option.officerSees.side') }
  },
  tie: {
    ...worded('tie'),
    kind: 'choice',
    default: 'nobody',
    choices: {
      nobody: word('option.tie.nobody'),
      revote: word('option.tie.revote'),
      all: word('option.tie.all')
    }
  },
  majority: { ...worded('majority'), kind: 'switch', default: false },
  playOn: { ...worded('playOn'), kind: 'switch', default: false },
  loversDieTogether: { ...worded('loversDieTogether'), kind: 'switch', default: true },
  loversWin: { ...worded('loversWin'), kind: 'switch', default: false },
  doctorSelfSave: { ...worded('doctorSelfSave'), kind: 'switch', default: true },
  doctorRepeat: { ...worded('doctorRepeat'), kind: 'switch', default: true }
} as const satisfies Declared;
