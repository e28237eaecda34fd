import { picture } from '../../../../engine/art/emblem';
import { cardAt, isWolf, otherPlayers } from '../../rules/village';
import { word } from '../../words';
import { picking, type Definition } from '../role';

export const seer: Definition = {
  side: 'village',
  emblem: picture('crystal-ball'),
  ruleOnCard: ({ seerSees }) => seerSees === 'side' && word('does.seer.side'),
  turn: {
    ...picking('seer'),
    nights: 'every',
    whom: otherPlayers,
    answer: {
      read(game, seat) {
        if (game.options.seerSees === 'role') return cardAt(game, seat);
        return isWolf(game, seat) ? 'wolf' : 'other';
      },
      says: { wolf: word('secret.wolf'), other: word('secret.notWolf') }
    },
    simplePlayer: { picks: 'unchecked' }
  }
};
