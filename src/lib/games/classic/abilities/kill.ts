import { sideAt, traitsOf } from '../roles/roles';
import { word } from '../words';
import { ONE_PLAYER, PICK_A_PLAYER, type Ability } from './ability';

export const kill: Ability = {
  picks: ONE_PLAYER,
  effect: {
    attack: (game, target, { role }) => ({
      target,
      cause: traitsOf(game, role).side === 'maniac' ? 'maniac' : 'killed',
      kind: 'ordinary',
      backfires: traitsOf(game, role).backfires && sideAt(game, target) === 'town'
    })
  },
  simplePlayer: { picks: 'victim' },
  words: {
    ask: word('say.ask.kill'),
    confirm: word('pick.kill'),
    marker: word('marker.kill'),
    story: word('story.kill')
  },
  help: {
    rule: word('rule.kill'),
    lesson: { rank: 4, says: word('say.how.kill') },
    firstNight: PICK_A_PLAYER,
    inEditor: word('trait.ability.kill'),
    idle: null
  }
};
