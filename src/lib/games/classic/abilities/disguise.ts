import { word } from '../words';
import { ONE_PLAYER, PICK_A_PLAYER, type Ability } from './ability';

export const disguise: Ability = {
  picks: ONE_PLAYER,
  effect: {
    onLaterTurn: (later, { target }) =>
      later.target === target ? { ...later, targetSeems: 'citizen' } : later
  },
  simplePlayer: { picks: 'friend' },
  words: {
    ask: word('say.ask.disguise'),
    confirm: word('pick.disguise'),
    marker: word('marker.disguise'),
    story: word('story.disguise')
  },
  help: {
    rule: word('rule.disguise'),
    lesson: { rank: 13, says: word('say.how.disguise') },
    firstNight: PICK_A_PLAYER,
    inEditor: word('trait.ability.disguise'),
    idle: {
      says: word('idle.disguise'),
      when: ({ sameNights }) => !sameNights.some(({ ability }) => ability === 'investigate')
    }
  }
};
