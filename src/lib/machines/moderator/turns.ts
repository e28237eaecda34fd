// The three ways in which the tablet runs a night turn.
import { say } from '../../engine/line';
import { chart, saying, whenUnheard } from './setup';

/** It runs by the clock alone: a quick choice, a slow one and a dead holder all take as long. */
export const timedTurn = chart.createStateConfig({
  description: 'As long for the living as for the dead',
  tags: 'open',
  entry: 'start the clock',
  initial: 'choosing',
  states: {
    choosing: {
      description: 'They pick',
      after: {
        'all but the last seconds': { description: 'Time is nearly up', target: 'reminding' }
      }
    },
    reminding: {
      description: 'They are told that time is short',
      invoke: { ...saying(() => say('say.reminder')), onDone: whenUnheard },
      after: { 'the last seconds': { description: 'Time is up', target: 'closing' } }
    },
    closing: {
      description: 'They read any answer',
      tags: 'closing',
      entry: 'tell the table that time is up',
      after: {
        'a last look': { description: 'The turn is over', actions: 'tell the table to go on' }
      }
    }
  }
});

/**
 * It ends soon after the choice. Where nobody is there to choose, a time is drawn that they might have
 * taken, and all the rest is the same: the reminder, the time-out, and the wait for reading an answer.
 */
export const briskTurn = chart.createStateConfig({
  description: 'The dead take as long as the living might',
  tags: 'open',
  entry: ['start the clock', 'draw how long a dead role would take'],
  initial: 'choosing',
  states: {
    choosing: {
      description: 'They pick, if they are there',
      initial: 'thinking',
      on: {
        cue: {
          description: 'They confirm',
          guard: 'they have just chosen',
          target: 'closing',
          actions: 'remember how long it took'
        }
      },
      after: {
        'the drawn time': {
          description: 'Dead or spent, they seem to confirm',
          guard: 'nobody is there to choose',
          target: 'closing',
          actions: 'remember how long it took'
        },
        'the pause': {
          description: 'Time is up',
          target: 'closing',
          actions: ['tell the table that time is up', 'remember that time ran out']
        }
      },
      states: {
        thinking: {
          description: 'There is time',
          after: {
            'all but the last seconds': { description: 'Time is nearly up', target: 'reminding' }
          }
        },
        reminding: {
          description: 'They are told that time is short',
          invoke: { ...saying(() => say('say.reminder')), onDone: whenUnheard }
        }
      }
    },
    closing: {
      description: 'As long with an answer to read as with none',
      tags: 'closing',
      entry: 'stop the clock',
      after: {
        'a look of no set length': {
          description: 'The turn is over',
          actions: 'tell the table to go on'
        }
      }
    }
  }
});

export const openTurn = chart.createStateConfig({
  description: 'It lasts until they have chosen',
  tags: 'open',
  initial: 'listening',
  states: {
    listening: {
      description: 'They pick, or read their answer',
      after: {
        'a long silence': {
          description: "Who missed the call can't ask for it",
          target: 'callingAgain'
        }
      }
    },
    callingAgain: {
      description: 'The same words',
      invoke: {
        ...saying(({ lines }) => lines),
        onDone: [whenUnheard, { description: 'It is said', target: 'listening' }]
      }
    }
  }
});
