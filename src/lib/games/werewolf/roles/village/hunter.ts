import { picture } from '../../../../engine/art/emblem';
import { isRemoval } from '../../../../engine/common/expel';
import { bury } from '../../../../engine/table';
import { word } from '../../words';
import type { Definition } from '../role';

export const hunter: Definition = {
  side: 'village',
  emblem: picture('hunting-horn'),
  finePrint: word('book.role.hunter'),
  lastAct: {
    isOwed: ({ cause }) => !isRemoval(cause),
    comesFirst: true,
    effect: (game, [seat]) => (seat ? bury(game, seat, 'shot') : game),
    words: { ask: word('say.lastShot'), story: word('story.hunter') }
  }
};
