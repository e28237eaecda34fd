import { isOwn } from '../../../engine/capabilities/ownRoles';
import { mayPickNobody } from '../../../engine/moves';
import { abilityOf } from '../../../games/classic/abilities';
import type { RoleId } from '../../../games/classic/roles/library';
import { MOVES } from '../../../games/classic/rules/moves';
import type { Turn } from '../../../games/classic/rules/turns';
import { word } from '../../../games/classic/words';
import { parallelNight, type Turn as Region } from '../night';
import { announcement, onMove, turnOf } from '../parts';
import type { State } from './setup';

const noted = onMove('The choice is noted for dawn', 'chosen');

/** A turn's screen is the same whether or not anyone is there to act. */
function pickScreen(turn: Turn) {
  const { picks, words } = abilityOf(turn);
  const screen = { ...picks.screen, count: picks.count, confirm: words.confirm };
  return { ...turnOf(turn.role), ...screen, prompt: 'pick', timed: true } as const;
}

function choosing(turn: Turn): Record<string, State> {
  const { role: caller, awaits } = turn;
  const { instead } = pickScreen(turn);
  return {
    choosing: {
      description: 'They wake together, and make one choice',
      meta: { ...pickScreen(turn), name: 'choose', awaits },
      on: {
        [awaits]: noted,
        ...(instead && { [instead.type]: noted }),
        ...(!mayPickNobody(MOVES[awaits]) && { skipTurn: onMove('They have left', 'chosen') })
      }
    },
    chosen: announcement(
      { ...turnOf(caller), name: 'answer', timed: true, prompt: 'show', silent: true },
      'They see any answer, and wait out the turn',
      'sleeping'
    )
  };
}

/** For a role that can be dead or spent without the table knowing. */
const choosingIfAble = (turn: Turn): Record<string, State> => ({
  waking: {
    description: 'Is anyone there to act?',
    always: [
      {
        description: 'They wake',
        guard: { type: 'one is alive, with a use left', params: { caller: turn.role } },
        target: 'choosing'
      },
      { description: 'Nobody acts', target: 'pretending' }
    ]
  },
  ...choosing(turn),
  pretending: announcement(
    { ...pickScreen(turn), name: 'pretend', note: word('host.pretend') },
    'Dead or spent: called all the same, for as long',
    'sleeping'
  )
});

const WHEN = {
  every: 'Until all its cards are shown',
  odd: 'On odd nights',
  even: 'On even nights',
  first: 'On night 1 only'
};

function region(turn: Turn): Region<RoleId, State> {
  // On night 1 nobody has died. A table's own roles all have one shape, so that one drawing fits them.
  const alwaysActs = turn.nights === 'first' && !isOwn(turn.role);
  return {
    caller: turn.role,
    description: WHEN[turn.nights],
    states: alwaysActs ? choosing(turn) : choosingIfAble(turn),
    mayWait: true
  };
}

export const nightOf = (turns: readonly Turn[]): State => ({
  id: 'night',
  ...parallelNight(turns.map(region), 'dawn')
});
