import type { MoveType } from '../../games/classic/moves';
import { TURNS, type Caller } from '../../games/classic/roles';
import { word } from '../../games/classic/words';
import { parallelNight, type Turn } from '../night';
import { announcement, onMove, turnOf } from '../parts';
import type { State } from './setup';

const noted = onMove('The choice is noted for dawn', 'chosen');

/** The Mafia untie the red ribbon, and may name a peeker in place of a victim. */
const ATTACK = { ribbon: true, instead: { type: 'catch', offer: word('pick.sawPeek') } } as const;

const choosing = (caller: Caller, awaits: MoveType): Record<string, State> => ({
  choosing: {
    description: 'They wake together, and make one choice',
    meta: {
      ...turnOf(caller),
      name: 'choose',
      timed: true,
      awaits,
      prompt: 'pick',
      ...(awaits === 'attack' && ATTACK)
    },
    on: { [awaits]: noted, ...(awaits === 'attack' && { catch: noted }) }
  },
  chosen: announcement(
    { ...turnOf(caller), name: 'answer', timed: true, prompt: 'show', silent: true },
    'They see any answer, and wait out the turn',
    'sleeping'
  )
});

/** For a role that can be dead without the table knowing. */
const choosingIfAlive = (caller: Caller, awaits: MoveType): Record<string, State> => ({
  waking: {
    description: 'Is anyone there to wake?',
    always: [
      {
        description: 'They wake',
        guard: { type: 'one of them is alive', params: { caller } },
        target: 'choosing'
      },
      { description: 'Nobody wakes', target: 'pretending' }
    ]
  },
  ...choosing(caller, awaits),
  pretending: announcement(
    { ...turnOf(caller), name: 'pretend', timed: true, prompt: 'pick', note: 'host.pretend' },
    'Secretly dead: called all the same, for as long',
    'sleeping'
  )
});

function turn({ role: caller, move, firstNightOnly }: (typeof TURNS)[number]): Turn<Caller, State> {
  // With no Mafia alive the game is over, and on night 1 nobody has died.
  if (caller === 'mafia')
    return { caller, description: 'Every night', always: true, states: choosing(caller, move) };
  return firstNightOnly
    ? { caller, description: 'On night 1 only', states: choosing(caller, move) }
    : {
        caller,
        description: 'Until all its cards are shown',
        states: choosingIfAlive(caller, move)
      };
}

export const night: State = parallelNight(TURNS.map(turn), 'dawn');
