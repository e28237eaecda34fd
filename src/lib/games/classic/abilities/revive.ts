import { bringBack } from '../../../engine/common/lovers';
import { ableToReturn, living } from '../../../engine/table';
import { word } from '../words';
import { ONE_PLAYER, type Ability } from './ability';

export const revive: Ability = {
  picks: { ...ONE_PLAYER, whom: ableToReturn, screen: { ofTheDead: true }, oncePerGame: true },
  effect: {
    beforeDeaths: (game, { target }) => (target ? bringBack(game, target) : game),
    news: (morning, turns) =>
      living(morning)
        .filter((seat) => turns.some(({ target }) => target === seat))
        .map((seat) => ({ kind: 'revived', seat }))
  },
  simplePlayer: { picks: 'lostFriend' },
  words: {
    ask: word('say.ask.revive'),
    confirm: word('pick.revive'),
    marker: word('marker.revive'),
    story: word('story.revive')
  },
  help: {
    rule: word('rule.revive'),
    lesson: { rank: 1, says: word('say.how.revive') },
    firstNight: { called: word('firstNight.revive'), passed: word('firstNight.round.revive') },
    inEditor: word('trait.ability.revive'),
    idle: { says: word('idle.revive'), when: ({ turn }) => turn.nights === 'first' }
  }
};
