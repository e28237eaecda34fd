import { word } from '../words';
import { IDLE_WITHOUT_ATTACKS, ONE_PLAYER, PICK_A_PLAYER, type Ability } from './ability';

export const save: Ability = {
  picks: ONE_PLAYER,
  effect: {
    shield: { says: word('story.foil.saved'), stops: ({ target }, own) => target === own.target }
  },
  simplePlayer: { picks: 'friend' },
  words: {
    ask: word('say.ask.doctor'),
    confirm: word('pick.save'),
    marker: word('marker.save'),
    story: word('story.save')
  },
  help: {
    rule: word('rule.save'),
    lesson: { rank: 2, says: word('say.how.save') },
    firstNight: PICK_A_PLAYER,
    inEditor: word('trait.ability.save'),
    idle: IDLE_WITHOUT_ATTACKS
  }
};
