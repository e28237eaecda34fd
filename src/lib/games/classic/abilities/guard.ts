import { word } from '../words';
import { IDLE_WITHOUT_ATTACKS, ONE_PLAYER, PICK_A_PLAYER, type Ability } from './ability';

export const guard: Ability = {
  picks: ONE_PLAYER,
  effect: { takesAttack: { says: word('story.foil.guarded') } },
  simplePlayer: { picks: 'friend' },
  words: {
    ask: word('say.ask.guard'),
    confirm: word('pick.guard'),
    marker: word('marker.guard'),
    story: word('story.guard')
  },
  help: {
    rule: word('rule.guard'),
    lesson: { rank: 7, says: word('say.how.guard') },
    firstNight: PICK_A_PLAYER,
    inEditor: word('trait.ability.guard'),
    idle: IDLE_WITHOUT_ATTACKS
  }
};
