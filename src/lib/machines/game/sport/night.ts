import type { Caller } from '../../../games/sport/rules/facts';
import { BEST_MOVE_SEATS } from '../../../games/sport/rules/night';
import { CHECKERS, type Checker } from '../../../games/sport/rules/roles';
import { word } from '../../../games/sport/words';
import { parallelNight, type Turn } from '../night';
import { announcement, onMove, turnOf } from '../parts';
import type { State } from './setup';

const shot: Turn<Caller, State> = {
  caller: 'mafia',
  description: 'The blacks shoot every night, with their eyes shut',
  always: true,
  states: {
    shooting: {
      description: 'The judge counts to ten, and they must all fire at one number',
      meta: {
        ...turnOf('mafia'),
        name: 'shot',
        awaits: 'attack',
        prompt: 'pick',
        nobody: word('judge.miss'),
        countsSeats: true,
        note: word('judge.shot')
      },
      on: { attack: onMove('A hit, or a miss', 'sleeping') }
    }
  }
};

const check = (caller: Checker): Turn<Caller, State> => ({
  caller,
  description: 'This role is called every night, even if its player is out',
  always: true,
  states: {
    checking: {
      description: 'The player has ten seconds, even if shot tonight',
      meta: {
        ...turnOf(caller),
        name: 'check',
        awaits: 'act',
        prompt: 'pick',
        nobody: word('judge.noCheck'),
        note: 'judge.tapNamed'
      },
      always: {
        description: 'Nobody wakes',
        guard: { type: 'nobody wakes at this call', params: { caller } },
        target: 'pretending'
      },
      on: { act: onMove('They show a number, or none', 'answering') }
    },
    answering: announcement(
      { ...turnOf(caller), name: 'answer', prompt: 'sign' },
      'The judge signs the answer',
      'sleeping'
    ),
    pretending: announcement(
      { ...turnOf(caller), name: 'pretend', prompt: 'watch', note: word('judge.pretend') },
      'The player is out, but the call lasts just as long',
      'sleeping'
    )
  }
});

const bestMove: Turn<Caller, State> = {
  caller: 'victim',
  description: 'On night 1, unless two or more were voted out',
  states: {
    naming: {
      description: 'The best move: up to three seats, in 20 seconds',
      meta: {
        ...turnOf('victim'),
        name: 'bestMove',
        awaits: 'bestMove',
        prompt: 'pick',
        upTo: BEST_MOVE_SEATS,
        nobody: word('judge.noBestMove'),
        note: 'judge.tapNamed'
      },
      always: {
        description: 'The shot missed',
        guard: { type: 'nobody wakes at this call', params: { caller: 'victim' } },
        target: 'sleeping'
      },
      on: { bestMove: onMove('They name the seats', 'sleeping') }
    }
  }
};

export const night: State = {
  ...parallelNight([shot, ...CHECKERS.map(check), bestMove], 'dawn'),
  always: { description: 'The shot ends the game', guard: 'a side has won', target: 'dawn' }
};
