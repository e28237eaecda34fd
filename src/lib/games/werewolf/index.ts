import { ROLL_CALL_FIRST } from '../../engine/capabilities/realCards';
import { nightFirstBook } from '../../engine/common/book';
import type { RuleSet } from '../../engine/ruleSet';
import { players } from './players/players';
import { ROLES, SIDES } from './roles/cards';
import { isRole, LIBRARY, ROLE_IDS } from './roles/library';
import { deckFor, idleRoles, PRESETS } from './roles/presets';
import { calledOn } from './rules/calls';
import { dealing, deckFault } from './rules/deck';
import { ENDINGS } from './rules/end';
import { CAUSES, NEWS, TITLES, type Names } from './rules/facts';
import { OPTIONS } from './rules/houseRules';
import { MOVES } from './rules/moves';
import { awake, turnNow } from './rules/night';
import { rolesToGive } from './rules/overrule';
import { objection, play, standing, targets } from './rules/play';
import { begin } from './rules/start';
import { sideAt } from './rules/village';
import { ballot, verdict, votesIn } from './rules/vote';
import { firstNight } from './script/firstNight';
import { lesson } from './script/lesson';
import { passedRound } from './script/passedRound';
import { secrets } from './script/secrets';
import { story } from './script/story';
import { view } from './script/view';
import { word } from './words';
import { world } from './world';

export const rules: RuleSet<Names> = {
  id: 'werewolf',
  name: word('name'),
  shortName: word('shortName'),
  blurb: word('blurb'),
  posterRole: 'werewolf',
  world,
  minPlayers: 4,
  maxPlayers: 30,
  roles: ROLES,
  plainRole: 'villager',
  adjustableRoles: ROLE_IDS.filter((role) => role !== 'villager'),
  titles: TITLES,
  causes: CAUSES,
  news: NEWS,
  endings: ENDINGS,
  moves: MOVES,
  options: OPTIONS,
  customs: {},
  realCards: ROLL_CALL_FIRST,
  dealing,
  deckFor,
  deckFault,
  // The reader has checked the house rules against their declarations.
  ruleOnCard: ({ id, does }, options) =>
    (isRole(id) && LIBRARY[id].ruleOnCard?.(options as Names['options'])) || does,
  presets: PRESETS,
  idleRoles,
  begin,
  sideOf: (game, seat) => SIDES[sideAt(game, seat)],
  targets,
  moveFromPicks: (game, picks, isExtraOn) => turnNow(game)?.turn.moveFrom?.(game, picks, isExtraOn),
  ballot,
  votesIn,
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
  book: nightFirstBook((part) => word(`book.${part}`), word('book.history')),
  players
};
