import { ROLL_CALL_FIRST } from '../../engine/capabilities/realCards';
import type { RuleSet } from '../../engine/ruleSet';
import { deckFault, deckFor, idsIn } from './rules/cards';
import { ENDINGS } from './rules/end';
import { begin, CAUSES, NEWS, type Names } from './rules/facts';
import { firstNight } from './script/firstNight';
import { ruleOnCard } from './script/holder';
import { OPTIONS } from './rules/houseRules';
import { idleRoles } from './roles/idle';
import { lesson } from './script/lesson';
import { MOVES } from './rules/moves';
import { awake, calledOn } from './rules/night';
import { rolesToGive } from './rules/overrule';
import { ownFault, ownFields, TRAITS } from './roles/ownRoles';
import { passedRound } from './script/passedRound';
import { objection, play, standing, targets } from './rules/play';
import { players } from './players/players';
import { PRESETS } from './roles/presets';
import { traitsAsked } from './roles/questions';
import { rolesIn } from './roles/roleCards';
import { TITLES, type Box } from './roles/roles';
import { secrets } from './script/secrets';
import { story } from './script/story';
import { view } from './script/view';
import { ballot, verdict } from './rules/vote';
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
  book: {
    sections: (['start', 'roles', 'night', 'day', 'deaths', 'end', 'conduct'] as const).map((id) =>
      id === 'roles' ? { id } : { id, text: word(`book.${id}`) }
    ),
    crib: word('book.crib')
  },
  players
});

export const rules = rulesFor({});
