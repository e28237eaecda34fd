import type { RuleSet } from '../../engine/ruleSet';
import { deckFault, deckFor, idsIn, realCards } from './cards';
import { ENDINGS } from './end';
import { begin, CAUSES, NEWS, type Names } from './facts';
import { firstNight } from './firstNight';
import { ruleOnCard } from './holder';
import { OPTIONS } from './houseRules';
import { idleRoles } from './idle';
import { lesson } from './lesson';
import { MOVES } from './moves';
import { awake, calledOn } from './night';
import { ownFault, ownFields, TRAITS } from './ownRoles';
import { passing } from './passing';
import { objection, play, standing, targets } from './play';
import { players } from './players';
import { PRESETS } from './presets';
import { traitsAsked } from './questions';
import { rolesIn, TITLES, type Box } from './roles';
import { secrets } from './secrets';
import { story } from './story';
import { view } from './view';
import { ballot, verdict } from './vote';
import { word } from './words';

const rulesFor = (box: Box): RuleSet<Names> => ({
  id: 'classic',
  name: word('name'),
  shortName: word('shortName'),
  blurb: word('blurb'),
  posterRole: 'mafia',
  minPlayers: 4,
  maxPlayers: 30,
  roles: rolesIn(box),
  plainRole: 'citizen',
  adjustableRoles: idsIn(box).filter((role) => role !== 'citizen'),
  ownRoles: {
    traits: TRAITS,
    asked: traitsAsked,
    fields: ownFields,
    fault: ownFault,
    added: (customRoles) => rulesFor({ customRoles })
  },
  titles: TITLES,
  causes: CAUSES,
  news: NEWS,
  endings: ENDINGS,
  moves: MOVES,
  options: OPTIONS,
  customs: { namesLovers: word('settings.namesLovers') },
  realCards,
  deckFor,
  deckFault: (deck, players) => deckFault(box, deck, players),
  ruleOnCard,
  presets: PRESETS,
  idleRoles: (deck, options) => idleRoles(box, deck, options),
  begin: (setup) => begin({ ...box, ...setup }),
  targets,
  ballot,
  verdict,
  objection,
  play,
  calledOn,
  awake,
  standing,
  view,
  secrets,
  teaching: { lesson, firstNight },
  passing,
  story,
  book: {
    sections: (['start', 'roles', 'night', 'day', 'deaths', 'end', 'conduct'] as const).map((id) =>
      id === 'roles' ? { id } : { id, text: word(`book.${id}`) }
    ),
    crib: word('book.crib')
  },
  players
});

export const rules = rulesFor({});
