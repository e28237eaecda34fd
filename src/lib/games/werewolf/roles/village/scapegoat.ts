import { picture } from '../../../../engine/art/emblem';
import { word } from '../../words';
import type { Definition } from '../role';

export const scapegoat: Definition = {
  side: 'village',
  emblem: picture('goat'),
  diesOfTie: 'scapegoat',
  lastAct: {
    isOwed: ({ cause }) => cause === 'scapegoat',
    comesFirst: false,
    picksSeveral: true,
    effect: (game, seats) => ({
      ...game,
      barred: [...game.barred, ...seats.map((seat) => ({ day: game.round + 1, seat }))]
    }),
    words: { ask: word('say.scapegoatBars'), story: word('story.scapegoat') }
  }
};
