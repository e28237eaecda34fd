import { EMBLEMS } from '../../../engine/art/emblem';
import { cardSecret } from '../../../engine/cards';
import { roleOf } from '../../../engine/table';
import { traitsAt, traitsOf } from '../roles/roles';
import { word } from '../words';
import { ONE_PLAYER, PICK_A_PLAYER, type Ability } from './ability';

export const investigate: Ability = {
  picks: ONE_PLAYER,
  effect: {
    answer: {
      findsKillers: true,
      read(game, target, { targetSeems }) {
        const role =
          targetSeems ?? traitsAt(game, target).seems ?? roleOf(game, target) ?? 'citizen';
        if (game.options.officerSees === 'role') return role;
        return traitsOf(game, role).side === 'mafia' ? 'mafia' : 'other';
      },
      secret(seat, role, { officerSees }) {
        if (role && officerSees === 'role') return cardSecret(seat, { role });
        return {
          says: word(role ? 'secret.mafia' : 'secret.notMafia'),
          emblem: role?.emblem ?? EMBLEMS.no,
          seats: [seat],
          gesture: role ? 'thumbDown' : 'thumbUp'
        };
      }
    },
    news: (_, turns) =>
      turns.some(({ role, target }) => role === 'officer' && target)
        ? [{ kind: 'investigated' }]
        : []
  },
  simplePlayer: { picks: 'unchecked' },
  words: {
    ask: word('say.ask.officer'),
    confirm: word('pick.investigate'),
    marker: word('marker.investigate'),
    story: word('story.investigate')
  },
  help: {
    rule: word('rule.investigate'),
    ruleOnCard: ({ officerSees }) =>
      word(officerSees === 'side' ? 'rule.investigate.side' : 'rule.investigate.role'),
    lesson: {
      rank: 1,
      says: ({ officerSees }) =>
        word(officerSees === 'role' ? 'say.how.investigate' : 'say.how.investigateSide')
    },
    firstNight: PICK_A_PLAYER,
    inEditor: word('trait.ability.investigate'),
    idle: null
  }
};
