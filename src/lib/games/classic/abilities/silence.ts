import type { Seat } from '../../../engine/game';
import { living } from '../../../engine/table';
import type { Game } from '../rules/facts';
import { word } from '../words';
import { ONE_PLAYER, PICK_A_PLAYER, type Ability } from './ability';

export const silence: Ability = {
  picks: ONE_PLAYER,
  effect: {
    news: (morning, turns) =>
      living(morning)
        .filter((seat) => turns.some(({ target }) => target === seat))
        .map((seat) => ({ kind: 'silenced', seat }))
  },
  simplePlayer: { picks: 'enemy' },
  words: {
    ask: word('say.ask.silence'),
    confirm: word('pick.silence'),
    marker: word('marker.silence'),
    story: word('story.silence')
  },
  help: {
    rule: word('rule.silence'),
    lesson: { rank: 8, says: word('say.how.silence') },
    firstNight: PICK_A_PLAYER,
    inEditor: word('trait.ability.silence'),
    idle: null
  }
};

/** Those who may not speak today. */
export function silenced(game: Game): Seat[] {
  const told = game.news.filter(({ night, kind }) => night === game.round && kind === 'silenced');
  return living(game).filter((seat) => told.some((story) => story.seat === seat));
}
