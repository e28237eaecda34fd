import type { Seat } from '../../../engine/game';
import { targetsOf } from '../../../engine/moves';
import type { Foil } from '../../../engine/ruleSet';
import { entitle, pickedTonight, showCard } from '../../../engine/table';

import { sideAt } from './cards';
import { beginDay } from './day';
import { kill } from './deaths';
import type { Cause, Game, Names } from './facts';
import type { Move } from './moves';
import { calledOn, TURNS } from './night';
import type { RoleId } from './roles';
import { holder, isProtected, mayAppointVice } from './titles';
import { passOpening } from './votes';
import { word } from '../words';

export const FOILS = {
  ward: { says: word('story.foil.ward'), saves: 'target' },
  hidden: { says: word('story.foil.hidden') },
  town: { says: word('story.foil.town') },
  immune: { says: word('story.foil.immune') },
  duel: { says: word('story.foil.duel') },
  wardInDuel: { says: word('story.foil.wardInDuel'), saves: 'chooser' }
} satisfies Record<string, Foil>;

/** One role's choice has this outcome at dawn. */
interface Outcome {
  readonly kind: Names['news'];
  /** The news names this player. */
  readonly seat?: Seat;
  readonly foil?: keyof typeof FOILS;
  readonly effect?: (game: Game) => Game;
}

const killing = (kind: Names['news'], seat: Seat, cause: Cause): Outcome => ({
  kind,
  seat,
  effect: (game) => kill(game, seat, cause)
});

function don(dusk: Game, target: Seat | undefined): Outcome {
  if (!target) return { kind: 'don-missed' };
  if (isProtected(dusk, target)) return { kind: 'don-missed', foil: 'ward' };
  return killing('don-killed', target, 'don');
}

function commissar(dusk: Game, target: Seat | undefined): Outcome {
  if (target && sideAt(dusk, target) === 'town') {
    if (!mayAppointVice(dusk)) return { kind: 'commissar-missed', foil: 'town' };
    return {
      kind: 'commissar-chose-vice',
      foil: 'town',
      effect: (game) => entitle(game, 'vice', target)
    };
  }
  if (!target) return { kind: 'commissar-missed' };
  if (isProtected(dusk, target)) return { kind: 'commissar-missed', foil: 'ward' };
  return killing('commissar-killed', target, 'commissar');
}

function traitor(dusk: Game, target: Seat | undefined): Outcome {
  if (target && isProtected(dusk, target)) return { kind: 'traitor-silent', foil: 'hidden' };
  const tells = dusk.tonight.some((move) => move.type === 'publish' && move.tell);
  if (!target || !tells) return { kind: 'traitor-silent' };
  return { kind: 'traitor-told', seat: target, effect: (game) => showCard(game, target) };
}

function maniac(dusk: Game, target: Seat | undefined): Outcome {
  const holds = (role: RoleId): boolean => holder(dusk, role) === target;
  const self = holder(dusk, 'maniac');
  if (self && holds('commissar')) {
    return isProtected(dusk, self)
      ? { kind: 'maniac-missed', foil: 'wardInDuel' }
      : { ...killing('maniac-died', self, 'duel'), foil: 'duel' };
  }
  if (!target) return { kind: 'maniac-missed' };
  if (holds('don') || holds('mayor')) return { kind: 'maniac-missed', foil: 'immune' };
  if (isProtected(dusk, target)) return { kind: 'maniac-missed', foil: 'ward' };
  return killing('maniac-killed', target, 'maniac');
}

const OUTCOME_OF = { don, commissar, traitor, maniac };

export function foil(game: Game, move: Move): Foil | null {
  if (move.type === 'revenge') return isProtected(game, move.target) ? FOILS.ward : null;
  const turn = TURNS.find((each) => each.move === move.type);
  const foiled = turn && OUTCOME_OF[turn.role](game, targetsOf(move)[0]).foil;
  return foiled ? FOILS[foiled] : null;
}

/** A night is simultaneous: every choice is judged as things stood at dusk, then all take effect in waking order. */
export function dawn(dusk: Game): Game {
  const called = calledOn(dusk, dusk.round);
  const outcomes = TURNS.filter(({ role }) => called.includes(role)).map(({ role, move }) =>
    OUTCOME_OF[role](dusk, pickedTonight(dusk, move)[0])
  );
  const news = outcomes.map(({ kind, seat }) => ({
    night: dusk.round,
    kind,
    ...(seat && { seat })
  }));
  const morning = beginDay({ ...dusk, news: [...dusk.news, ...news] });
  return passOpening(outcomes.reduce((game, { effect }) => effect?.(game) ?? game, morning));
}
