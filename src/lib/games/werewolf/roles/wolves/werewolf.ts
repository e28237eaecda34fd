import { picture } from '../../../../engine/art/emblem';
import { attack, livingWolves, unattacked } from '../../rules/village';
import { word } from '../../words';
import { picking, type Definition } from '../role';

/** Its turn is the whole pack's, which every living wolf takes, with or without powers. */
export const werewolf: Definition = {
  side: 'wolves',
  emblem: picture('wolf-head'),
  finePrint: word('book.role.werewolf'),
  copies: 'any',
  turn: {
    ...picking('werewolf'),
    nights: 'every',
    whom: (game) => unattacked(game, 'village'),
    hasChoice: () => true,
    // With the device passed round, this is how the pack learns of a wolf who was not dealt as one.
    toldFirst(game) {
      const seats = livingWolves(game);
      const hasGrown = seats.some((seat) => game.turned.includes(seat));
      return hasGrown ? { says: word('secret.wolvesNow'), seats } : null;
    },
    effect: attack,
    simplePlayer: { picks: 'enemy' }
  }
};
