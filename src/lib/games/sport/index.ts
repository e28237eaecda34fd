import { DRAW } from '../../engine/cards';
import type { RuleSet } from '../../engine/ruleSet';
import { DECK, deckFault, PLAYERS, realCards } from './rules/cards';
import { begin, CAUSES, NEWS, OPTIONS, type Names } from './rules/facts';
import { clock, fouls, nominees } from './script/judging';
import { untoldDeaths } from './script/untoldVictim';
import { MOVES } from './rules/moves';
import { awake, nextChecker } from './rules/night';
import { objection, play, targets } from './rules/play';
import { players } from './players/players';
import { BLACK, CHECKERS, RED, ROLE_IDS, roleCalled } from './rules/roles';
import { scoring } from './scoring';
import { secrets } from './script/secrets';
import { speakerOf, speechSeconds } from './rules/speeches';
import { view } from './script/view';
import { ballot, verdict } from './rules/votes';
import { word } from './words';

export const rules: RuleSet<Names> = {
  id: 'sport',
  name: word('name'),
  shortName: word('shortName'),
  blurb: word('blurb'),
  posterRole: 'don',
  minPlayers: PLAYERS,
  maxPlayers: PLAYERS,
  roles: ROLE_IDS.map(roleCalled),
  plainRole: 'citizen',
  adjustableRoles: [],
  titles: {},
  causes: CAUSES,
  news: NEWS,
  endings: [
    { ...BLACK, says: word('say.judge.wins.black') },
    { ...RED, says: word('say.judge.wins.red') },
    DRAW
  ],
  moves: MOVES,
  options: OPTIONS,
  customs: {},
  realCards,
  deckFor: () => DECK,
  deckFault,
  begin,
  targets,
  ballot,
  verdict,
  objection,
  play,
  calledOn: () => ['mafia', ...CHECKERS],
  awake,
  standing: (game, awaited) => ({
    fouls: game.fouls,
    answers: game.answers,
    ...(awaited === 'nominate' && { speaker: speakerOf(game), seconds: speechSeconds(game) }),
    ...((awaited === 'vote' || awaited === 'removeAll') && { candidates: game.candidates }),
    ...(awaited === 'act' && { caller: nextChecker(game) })
  }),
  view,
  secrets,
  needsHost: true,
  callsSeatsByNumber: true,
  fouls,
  nominees,
  clock,
  untoldDeaths,
  scoring,
  story: {
    foil: (_, move) => ('uncounted' in move ? { says: word('story.uncounted') } : null),
    effects: (before, after) =>
      after.reprieve === 'cancelled' && !before.reprieve && !after.result
        ? [{ say: word('story.cancelled') }]
        : []
  },
  book: {
    sections: (['start', 'roles', 'day', 'night', 'deaths', 'end', 'conduct'] as const).map((id) =>
      id === 'roles' ? { id } : { id, text: word(`book.${id}`) }
    ),
    crib: word('book.crib')
  },
  players
};
