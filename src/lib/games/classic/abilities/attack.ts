import { living, roleOf } from '../../../engine/table';
import { word } from '../words';
import type { Ability } from './ability';

/** The Mafia's attack. With a Little Child in the deck, they may name someone who peeked instead. */
export const attack: Ability = {
  picks: {
    count: 1,
    move: 'attack',
    whom: living,
    screen: { ribbon: true, instead: { type: 'catch', offer: word('pick.sawPeek') } },
    objection: ({ roles }, _, { type }) =>
      type === 'catch' && !roles.includes('child')
        ? { says: word('fault.noChild'), values: {} }
        : null
  },
  effect: {
    attack(game, target, { move }) {
      if (move.type !== 'catch') return { target, cause: 'mafia', kind: 'ordinary' };
      const isChild = roleOf(game, target) === 'child';
      return isChild ? { target, cause: 'caught', kind: 'certain' } : word('story.foil.notChild');
    }
  },
  simplePlayer: {
    picks: 'victim',
    randomMove: ({ roles }, _, [target = 0], draw) =>
      roles.includes('child') && draw(4) === 0 ? { type: 'catch', target } : null
  },
  words: {
    ask: word('say.ask.mafia'),
    confirm: word('pick.attack'),
    marker: ({ type }) => word(type === 'catch' ? 'marker.catch' : 'marker.attack'),
    story: ({ type }) => word(type === 'catch' ? 'story.catch' : 'story.attack')
  },
  help: {
    rule: word('book.role.mafia'),
    lesson: null,
    firstNight: { called: word('firstNight.attack'), passed: word('firstNight.round.attack') },
    inEditor: null,
    idle: null
  }
};
