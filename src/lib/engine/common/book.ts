import type { Key } from '../../messages/keys';
import type { Book } from '../ruleSet';

const SECTIONS = ['start', 'roles', 'night', 'day', 'deaths', 'end', 'conduct'] as const;

type Written = Exclude<(typeof SECTIONS)[number], 'roles'> | 'crib';

/** Gives the rule book of a game that opens with a night. */
export const nightFirstBook = (textOf: (part: Written) => Key, history?: Key): Book => ({
  sections: [
    ...SECTIONS.map((id) => (id === 'roles' ? { id } : { id, text: textOf(id) })),
    ...(history ? [{ id: 'history', text: history } as const] : [])
  ],
  crib: textOf('crib')
});
