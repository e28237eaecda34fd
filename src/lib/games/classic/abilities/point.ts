import { word } from '../words';
import { ONE_PLAYER, PICK_A_PLAYER, type Ability } from './ability';

export const point: Ability = {
  picks: ONE_PLAYER,
  effect: { leftToHost: 'noted' },
  simplePlayer: { picks: 'anyone' },
  words: {
    ask: word('say.ask.point'),
    confirm: word('pick.point'),
    marker: word('marker.point'),
    story: word('story.point')
  },
  help: {
    rule: word('rule.point'),
    lesson: { rank: 16, says: word('say.how.point') },
    firstNight: PICK_A_PLAYER,
    inEditor: word('trait.ability.point'),
    idle: null
  }
};
