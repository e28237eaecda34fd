import type { Seat } from '../../../engine/game';
import { changeRole, living, roleOf } from '../../../engine/table';
import { sideAt } from '../roles/roles';
import type { Game } from '../rules/facts';
import { inEffect } from '../rules/taken';
import { word } from '../words';
import { ONE_PLAYER, PICK_A_PLAYER, type Ability } from './ability';

const isPlain = (game: Game, seat: Seat): boolean => roleOf(game, seat) === 'citizen';

/** The recruit joins before anyone dies, so that what they are told can't depend on a later turn. */
export const recruit: Ability = {
  picks: {
    ...ONE_PLAYER,
    whom: (game) => living(game).filter((seat) => sideAt(game, seat) !== 'mafia'),
    oncePerGame: true
  },
  effect: {
    comesToNothing: (game, target) => !isPlain(game, target) && word('story.foil.notPlain'),
    beforeDeaths: (game, { target }) =>
      target && isPlain(game, target) ? changeRole(game, target, 'mafia') : game
  },
  simplePlayer: { picks: 'unchecked' },
  words: {
    ask: word('say.ask.recruit'),
    confirm: word('pick.recruit'),
    marker: word('marker.recruit'),
    story: word('story.recruit')
  },
  help: {
    rule: word('rule.recruit'),
    lesson: { rank: 1, says: word('say.how.recruit') },
    firstNight: PICK_A_PLAYER,
    inEditor: word('trait.ability.recruit'),
    onlyFor: { side: 'mafia', otherwise: word('fault.recruiterSide') },
    idle: { says: word('idle.recruit'), when: ({ deck }) => !deck.citizen }
  }
};

/** The players who will join the Mafia at this dawn. */
export const newRecruits = (game: Game): Seat[] =>
  living(game).filter(
    (seat) =>
      isPlain(game, seat) &&
      inEffect(game).some(({ ability, target }) => ability === 'recruit' && target === seat)
  );
