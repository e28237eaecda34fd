import { picture } from '../../../../engine/art/emblem';
import { living } from '../../../../engine/table';
import { isWolfNear } from '../../rules/village';
import { word } from '../../words';
import { picking, type Definition } from '../role';

export const fox: Definition = {
  side: 'village',
  emblem: picture('fox-head'),
  turn: {
    ...picking('fox'),
    nights: 'every',
    whom: living,
    isSpent: ({ answers }) => answers.some(({ role, saw }) => role === 'fox' && saw === 'other'),
    answer: {
      read: (game, seat) => (isWolfNear(game, seat) ? 'wolf' : 'other'),
      says: { wolf: word('secret.wolfNear'), other: word('secret.noWolfNear') }
    },
    simplePlayer: { picks: 'unchecked' }
  }
};
