import type { RuleSet } from '../ruleSet';
import { ADJUSTABLE_ROLES, deckFault, deckFor, sideOf } from './cards';
import { answer, awake, calledOn, foil, newLovers } from './night';
import { objection, play, targets } from './play';
import { playOut } from './playOut';

export const classic: RuleSet = {
  id: 'classic',
  minPlayers: 4,
  maxPlayers: 30,
  options: { loversDieTogether: true, doctorSelfSave: true },
  roles: [...ADJUSTABLE_ROLES, 'citizen'],
  adjustableRoles: ADJUSTABLE_ROLES,
  introduction: [],
  compulsoryVote: false,
  hasCalendar: false,
  sideOf,
  deckFor,
  deckFault,
  targets,
  objection,
  play,
  foil,
  calledOn,
  awake,
  answer,
  playOut,
  whisper: (game) => ({ kind: 'lovers', seats: newLovers(game) }),
  standing: () => ({})
};
