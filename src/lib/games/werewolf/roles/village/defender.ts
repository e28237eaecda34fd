import { picture } from '../../../../engine/art/emblem';
import type { Seat } from '../../../../engine/game';
import { living } from '../../../../engine/table';
import type { Game } from '../../rules/facts';
import { cardAt, pickedOn } from '../../rules/village';
import { word } from '../../words';
import { picking, type Definition } from '../role';

export const isShielded = (game: Game, seat: Seat): boolean =>
  pickedOn(game, 'defender').includes(seat) && cardAt(game, seat) !== 'girl';

export const defender: Definition = {
  side: 'village',
  emblem: picture('checked-shield'),
  finePrint: word('book.role.defender'),
  ruleOnCard: ({ defenderRepeat }) => defenderRepeat && word('does.defender.repeat'),
  turn: {
    ...picking('defender'),
    nights: 'every',
    whom(game) {
      const last = game.options.defenderRepeat ? [] : pickedOn(game, 'defender', game.round - 1);
      return living(game).filter((seat) => !last.includes(seat));
    },
    foil: (game, { picked: [seat = 0] }) => !isShielded(game, seat) && word('story.foil.girl'),
    simplePlayer: { picks: 'friend' }
  },
  stopsAttack: (game, seat) => isShielded(game, seat) && word('story.foil.protected')
};
