import type { RuleSet } from '../ruleSet';
import { titled } from '../table';
import { proposedSuspects } from '../votes';
import { deckFault, deckFor, INTRODUCTION, ROLES, sideOf } from './cards';
import { foil } from './dawn';
import { answer, awake, calledOn } from './night';
import { objection, play, targets } from './play';
import { playOut } from './playOut';
import { holder, vice } from './titles';

export const azerbaijani: RuleSet = {
  id: 'azerbaijani',
  minPlayers: 8,
  maxPlayers: 20,
  options: { earlyCadence: false, mayorSelfWard: false },
  roles: ROLES,
  adjustableRoles: [],
  introduction: INTRODUCTION,
  compulsoryVote: true,
  hasCalendar: true,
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
  whisper: (game) => ({ kind: 'promoted', seats: titled(game, 'commissar') }),
  standing: (game, awaited) => ({
    don: holder(game, 'don'),
    commissar: holder(game, 'commissar'),
    vice: vice(game),
    ...(awaited === 'suspects' && { proposed: proposedSuspects(game) })
  })
};
