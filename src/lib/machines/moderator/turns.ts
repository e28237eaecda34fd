// The three ways in which the tablet runs a night turn.
import { say } from '../../engine/line';
import { chart, saying, whenUnheard } from './setup';

/** No choice is made up for a role that must make one. Its call is repeated, as the lot may repeat any such call. */
const afterClosing = [
  {
    description: 'The role must choose and has not, or the lot makes it seem so',
    guard: 'the role must be called again',
    target: '#speaking',
    actions: 'stop the clock'
  },
  { description: 'The turn is over', actions: 'tell the table to go on' }
] as const;

/** A timed turn runs by the clock alone: a quick choice, a slow one and a dead role all take as long. */
export const timedTurn = chart.createStateConfig({
  description: 'The turn is as long for a living role as for a dead one',
  tags: 'open',
  entry: ['start the clock', 'draw whether the call is made again'],
  initial: 'choosing',
  states: {
    choosing: {
      description: 'The role picks',
      after: {
        'the time until the reminder': { description: 'Time is nearly up', target: 'reminding' }
      }
    },
    reminding: {
      description: 'The voice says that time is short',
      invoke: { ...saying(() => say('say.reminder')), onDone: whenUnheard },
      after: { 'the time after the reminder': { description: 'Time is up', target: 'closing' } }
    },
    closing: {
      description: 'The role reads its answer, if it has one',
      tags: 'closing',
      entry: 'tell the table that time is up',
      after: { 'time to read the answer': afterClosing }
    }
  }
});

/**
 * A brisk turn ends soon after the choice. If the role has no choice to make, a fake thinking time is drawn, and all
 * the rest is the same: the reminder, the time-out, and the wait for reading an answer.
 */
export const briskTurn = chart.createStateConfig({
  description: 'A dead role takes as long as a living one might',
  tags: 'open',
  entry: ['start the clock', 'draw how long a dead role would take'],
  initial: 'choosing',
  states: {
    choosing: {
      description: 'The role picks, if it can',
      initial: 'thinking',
      on: {
        cue: {
          description: 'The role confirms its pick',
          guard: 'the role has just chosen',
          target: 'closing',
          actions: ['remember how long the choice took', 'remember whether a choice is awaited']
        }
      },
      after: {
        'the fake thinking time': {
          description: "A role that can't act seems to confirm",
          guard: 'the role has no choice to make',
          target: 'closing',
          actions: ['tell the table that time is up', 'remember how long the choice took']
        },
        'the time that the scene allows': {
          description: 'Time is up',
          target: 'closing',
          actions: ['tell the table that time is up', 'remember that time ran out']
        }
      },
      states: {
        thinking: {
          description: 'There is still time',
          after: {
            'the time until the reminder': { description: 'Time is nearly up', target: 'reminding' }
          }
        },
        reminding: {
          description: 'The voice says that time is short',
          invoke: { ...saying(() => say('say.reminder')), onDone: whenUnheard }
        }
      }
    },
    closing: {
      description: 'The wait is the same with or without an answer to read',
      tags: 'closing',
      entry: 'stop the clock',
      after: { 'a random time to read the answer': afterClosing }
    }
  }
});

export const openTurn = chart.createStateConfig({
  description: 'The turn lasts until the role has chosen',
  tags: 'open',
  entry: 'draw how long a leaver would take',
  initial: 'listening',
  states: {
    listening: {
      description: 'The role picks, or reads its answer',
      after: {
        'the fake thinking time': {
          description: 'A player who has left seems to choose',
          guard: 'those who are called have left',
          actions: 'tell the table to go on'
        },
        'a long silence': {
          description: "A player who missed the call can't ask to hear it again",
          target: 'callingAgain'
        }
      }
    },
    callingAgain: {
      description: 'The voice repeats the call',
      invoke: {
        ...saying(({ lines }) => lines),
        onDone: [whenUnheard, { description: 'The words have been said', target: 'listening' }]
      }
    }
  }
});
