import { TOWN_WINS } from '../../engine/cards';
import type { RuleSet } from '../../engine/ruleSet';
import { ADJUSTABLE_ROLES, deckFault, deckFor } from './cards';
import { foil } from './dawn';
import { begin, CAUSES, NEWS, OPTIONS, type Names } from './facts';
import { MOVES } from './moves';
import { awake, calledOn } from './night';
import { ballot, objection, play, targets } from './play';
import { players } from './players';
import { MAFIA, ROLE_IDS, roleCalled, TITLES } from './roles';
import { secrets } from './secrets';
import { view } from './view';
import { word } from './words';

export const rules: RuleSet<Names> = {
  id: 'classic',
  name: word('name'),
  shortName: word('shortName'),
  minPlayers: 4,
  maxPlayers: 30,
  roles: ROLE_IDS.map(roleCalled),
  plainRole: 'citizen',
  adjustableRoles: ADJUSTABLE_ROLES,
  titles: TITLES,
  causes: CAUSES,
  news: NEWS,
  endings: [{ ...MAFIA, says: word('say.wins.mafia') }, TOWN_WINS],
  moves: MOVES,
  options: OPTIONS,
  customs: { namesLovers: word('settings.namesLovers') },
  deckFor,
  deckFault,
  begin,
  targets,
  ballot,
  objection,
  play,
  calledOn,
  awake,
  standing: () => ({}),
  view,
  secrets,
  story: { foil },
  book: {
    sections: (['start', 'roles', 'night', 'day', 'deaths', 'end', 'conduct'] as const).map((id) =>
      id === 'roles' ? { id } : { id, text: word(`book.${id}`) }
    ),
    crib: word('book.crib')
  },
  players
};
