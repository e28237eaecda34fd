import { picture } from '../../../../engine/art/emblem';
import { addNews, isWolfNear } from '../../rules/village';
import { word } from '../../words';
import type { Definition } from '../role';

export const tamer: Definition = {
  side: 'village',
  emblem: picture('bear-face'),
  finePrint: word('book.role.tamer'),
  atDawn(game, holder) {
    // A host can make a second Tamer, and there is still one bear.
    const hasGrowled = game.news.at(-1)?.kind === 'growl';
    return !hasGrowled && isWolfNear(game, holder) ? addNews(game, 'growl') : game;
  }
};
