import type { Seat } from '../../../engine/game';
import { entitle, pickedTonight, titled } from '../../../engine/table';
import { TITLES } from '../roles/roles';
import type { Game } from '../rules/facts';
import { allowedByTraits } from '../rules/taken';
import { word } from '../words';
import type { Ability } from './ability';

export const pair: Ability = {
  picks: { count: 2, move: 'pair', whom: allowedByTraits },
  effect: {
    isUnstoppable: true,
    beforeDeaths: (game, { picked }) => entitle(game, 'lover', ...picked),
    news: (_, turns) => (turns.some(({ picked }) => picked.length > 0) ? [{ kind: 'wedding' }] : [])
  },
  simplePlayer: { picks: 'anyone' },
  words: {
    ask: word('say.ask.cupid'),
    confirm: word('pick.pair'),
    marker: word('marker.pair'),
    story: word('story.pair'),
    onCard(game, _, seat) {
      const seats = titled(game, 'lover');
      if (seats.length === 0 || seats.includes(seat)) return [];
      return [{ says: word('secret.paired'), emblem: TITLES.lover.emblem, seats }];
    }
  },
  help: {
    rule: word('rule.pair'),
    lesson: {
      rank: 3,
      says: (options) => word(options.loversDieTogether ? 'say.how.pairBound' : 'say.how.pair')
    },
    firstNight: { called: word('firstNight.pair'), passed: word('firstNight.round.pair') },
    inEditor: null,
    idle: {
      says: word('idle.pair'),
      when: ({ options }) => !options.loversDieTogether && !options.loversWin
    }
  }
};

export const newLovers = (game: Game): readonly Seat[] => pickedTonight(game, 'pair');
