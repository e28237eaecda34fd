import { EMBLEMS } from '../../../engine/art/emblem';
import { roleOf } from '../../../engine/table';
import { word } from '../words';
import { ONE_PLAYER, PICK_A_PLAYER, type Ability } from './ability';

export const seek: Ability = {
  picks: ONE_PLAYER,
  effect: {
    answer: {
      findsKillers: false,
      read: (game, target) => (roleOf(game, target) === 'officer' ? 'officer' : 'other'),
      secret: (seat, officer) => ({
        says: word(officer ? 'secret.officer' : 'secret.notOfficer'),
        emblem: officer?.emblem ?? EMBLEMS.no,
        seats: [seat],
        gesture: officer ? 'nod' : 'shake'
      })
    }
  },
  simplePlayer: { picks: 'unchecked' },
  words: {
    ask: word('say.ask.seek'),
    confirm: word('pick.seek'),
    marker: word('marker.seek'),
    story: word('story.seek')
  },
  help: {
    rule: word('rule.seek'),
    lesson: { rank: 14, says: word('say.how.seek') },
    firstNight: PICK_A_PLAYER,
    inEditor: word('trait.ability.seek'),
    idle: { says: word('idle.seek'), when: ({ deck }) => !deck.officer }
  }
};
