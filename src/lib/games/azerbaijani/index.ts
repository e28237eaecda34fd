import { DRAW, TOWN_WINS } from '../../engine/cards';
import type { RuleSet } from '../../engine/ruleSet';
import { deckFault, deckFor, realCards } from './rules/cards';
import { foil } from './rules/dawn';
import { begin, CAUSES, NEWS, OPTIONS, type Names } from './rules/facts';
import { MOVES } from './rules/moves';
import { awake, calledOn } from './rules/night';
import { passedRound } from './script/passedRound';
import { objection, play, targets } from './rules/play';
import { players } from './players/players';
import { CLAN, ROLE_IDS, roleCalled, TITLES } from './rules/roles';
import { secrets } from './script/secrets';
import { teaching } from './script/teaching';
import { holder, vice } from './rules/titles';
import { view } from './script/view';
import { ballot, proposedSuspects } from './rules/votes';
import { word } from './words';

export const rules: RuleSet<Names> = {
  id: 'azerbaijani',
  name: word('name'),
  shortName: word('shortName'),
  blurb: word('blurb'),
  posterRole: 'citizen',
  defaultIn: 'az',
  minPlayers: 8,
  maxPlayers: 20,
  roles: ROLE_IDS.map(roleCalled),
  plainRole: 'citizen',
  adjustableRoles: [],
  titles: TITLES,
  causes: CAUSES,
  news: NEWS,
  endings: [{ ...CLAN, says: word('say.wins.clan') }, TOWN_WINS, DRAW],
  moves: MOVES,
  options: OPTIONS,
  customs: {},
  realCards,
  deckFor,
  deckFault,
  begin,
  targets,
  ballot,
  objection,
  play,
  calledOn,
  awake,
  standing: (game, awaited) => ({
    don: holder(game, 'don'),
    commissar: holder(game, 'commissar'),
    vice: vice(game),
    ...(awaited === 'suspects' && { proposed: proposedSuspects(game) })
  }),
  view,
  secrets,
  teaching,
  passedRound,
  story: { foil },
  book: {
    sections: (
      ['start', 'roles', 'day', 'night', 'deaths', 'end', 'conduct', 'history'] as const
    ).map((id) => (id === 'roles' ? { id } : { id, text: word(`book.${id}`) })),
    crib: word('book.crib')
  },
  players
};
