import { ROLL_CALL_FIRST } from '../../engine/capabilities/realCards';
import { nightFirstBook } from '../../engine/common/book';
import type { RuleSet } from '../../engine/ruleSet';
import { players } from './players/players';
import { idleRoles } from './roles/idle';
import { ownFault, ownFields, TRAITS } from './roles/ownRoles';
import { PRESETS, RETIRED_PRESETS } from './roles/presets';
import { traitsAsked } from './roles/questions';
import { rolesIn } from './roles/roleCards';
import { TITLES, type Box } from './roles/roles';
import { deckFault, deckFor, idsIn } from './rules/cards';
import { ENDINGS } from './rules/end';
import { begin, CAUSES, NEWS, type Names } from './rules/facts';
import { OPTIONS } from './rules/houseRules';
import { MOVES } from './rules/moves';
import { awake, calledOn } from './rules/night';
import { rolesToGive } from './rules/overrule';
import { objection, play, standing, targets } from './rules/play';
import { ballot, verdict } from './rules/vote';
import { firstNight } from './script/firstNight';
import { ruleOnCard } from './script/holder';
import { lesson } from './script/lesson';
import { passedRound } from './script/passedRound';
import { secrets } from './script/secrets';
import { story } from './script/story';
import { view } from './script/view';
import { word } from './words';

const rulesFor = (box: Box): RuleSet<Names> => ({
  id: 'classic',
  name: word('name'),
  shortName: word('shortName'),
  blurb: word('blurb'),
  posterRole: 'mafia',
  defaultIn: 'other languages',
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
  realCards: ROLL_CALL_FIRST,
  deckFor,
  deckFault: (deck, players) => deckFault(box, deck, players),
  ruleOnCard,
  presets: PRESETS,
  retiredPresets: RETIRED_PRESETS,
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
  passedRound,
  overruling: { roles: rolesToGive },
  story,
  book: nightFirstBook((part) => word(`book.${part}`)),
  players
});

export const rules = rulesFor({});
