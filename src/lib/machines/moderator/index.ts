import { say } from '../../engine/line';
import type { Then } from '../../flow/cue';
import { chart, heard, saying, whenUnheard } from './setup';
import { briskTurn, openTurn, timedTurn } from './turns';

const toDo = (then: Then, description: string, target: string) =>
  ({
    description,
    guard: { type: 'the scene asks the moderator to', params: { then } },
    target
  }) as const;

const script = chart.createStateConfig({
  description: 'One scene after another',
  entry: 'give a failed voice another try',
  initial: 'starting',
  on: {
    cue: [
      {
        description: 'A tap has ended the turn',
        guard: 'a turn with no clock has just ended',
        target: '.lingering',
        actions: 'take up the new scene'
      },
      {
        description: 'The scene has changed',
        guard: 'there is something new to say',
        target: '.speaking',
        actions: ['sound any sting', 'take up the new scene']
      },
      { description: 'The same scene goes on', actions: 'note whether a choice is awaited' }
    ]
  },
  states: {
    starting: {
      description: 'The cover has just been lifted',
      always: [
        {
          description: 'The pause woke the table',
          guard: 'the table should be asleep',
          target: 'sendingToSleep'
        },
        { description: 'Eyes are open', target: 'speaking' }
      ]
    },
    sendingToSleep: {
      description: 'All are told to close their eyes',
      tags: 'sendingToSleep',
      invoke: {
        ...saying(() => say('say.closeEyes', 'say.drum')),
        onDone: [whenUnheard, { description: 'It is said', target: 'settling' }]
      }
    },
    settling: {
      description: 'They do',
      tags: 'sendingToSleep',
      after: {
        'time to fall asleep': { description: 'The last role is called again', target: 'speaking' }
      }
    },
    lingering: {
      description: 'Words straight after the last tap would tell the sleepers which rustle it was',
      after: {
        'a wait of no set length': { description: 'They have sat back', target: 'speaking' }
      }
    },
    speaking: {
      description: "The scene's words",
      invoke: {
        ...saying(({ spoken }) => spoken),
        onDone: [
          whenUnheard,
          {
            description: 'Bells wake the table',
            guard: { type: 'the morning could not be heard', params: heard },
            target: 'spoken',
            actions: 'chime'
          },
          { description: 'It is said', target: 'spoken' }
        ]
      }
    },
    spoken: {
      description: 'What comes now?',
      entry: 'let the timer start',
      always: [
        { description: 'The pace is brisk', guard: 'the turn may end early', target: 'briskTurn' },
        toDo('timeTurn', 'A role may be secretly dead', 'timedTurn'),
        toDo('awaitTurn', 'A role is known to live', 'openTurn'),
        toDo('watchMeeting', 'They only look', 'meeting'),
        toDo('goOn', 'Nobody has to answer', 'pausing'),
        {
          ...toDo('drawLots', "The pick is the moderator's", 'waiting'),
          actions: 'tell the table to draw lots' as const
        },
        { description: 'It is up to the table', target: 'waiting' }
      ]
    },
    timedTurn,
    briskTurn,
    openTurn,
    meeting: {
      description: 'Those who are called see one another',
      tags: 'open',
      after: { 'the pause': { description: 'They have seen', actions: 'tell the table to go on' } }
    },
    pausing: {
      description: 'The table settles',
      after: { 'the pause': { description: 'It has', actions: 'tell the table to go on' } }
    },
    waiting: { description: 'For the table, or its host, to go on' },
    voiceless: {
      id: 'voiceless',
      description: 'Bells wake the table',
      entry: ['chime', 'pause the game']
    }
  }
});

const asides = chart.createStateConfig({
  description: 'What is said outside the script',
  initial: 'silent',
  states: {
    silent: {
      description: 'Nothing is asked for',
      on: {
        repeat: { description: 'Somebody missed it', target: 'repeating' },
        timeIsUp: { description: "The day's timer has run out", target: 'callingTime' }
      }
    },
    repeating: {
      description: "The scene's words, all of them",
      invoke: {
        ...saying(({ lines }) => lines),
        onDone: { description: 'It is said', target: 'silent' }
      },
      on: {
        cue: {
          description: 'The scene has changed',
          guard: 'there is something new to say',
          target: 'silent'
        }
      }
    },
    callingTime: {
      description: 'The table is told',
      invoke: {
        ...saying(() => say('say.timeUp')),
        onDone: { description: 'It is said', target: 'silent' }
      },
      on: {
        cue: {
          description: 'The scene has changed',
          guard: 'there is something new to say',
          target: 'silent'
        }
      }
    }
  }
});

const ambience = chart.createStateConfig({
  description: 'Covers the rustle of whoever moves',
  initial: 'still',
  states: {
    still: {
      description: 'No sound',
      always: {
        description: 'Night falls',
        guard: 'the night needs covering',
        target: 'covering'
      }
    },
    covering: {
      description: 'Weather, or music',
      invoke: { src: 'ambience', input: ({ context }) => context.device },
      always: {
        description: 'Morning comes',
        guard: 'the night needs no covering',
        target: 'still'
      }
    }
  }
});

/**
 * Speaks each scene and, when the tablet moderates, does what a host would. It lives only while the
 * cover is up, and is never restored, so it may keep time.
 */
export const moderatorMachine = chart.createMachine({
  id: 'moderator',
  description: 'Speaks each scene, and keeps time',
  context: ({ input }) => ({ ...input, isResumed: true, closesAt: null, drawn: null }),
  initial: 'moderating',
  states: {
    moderating: {
      type: 'parallel',
      description: 'From Resume to the next pause',
      states: { script, asides, ambience }
    }
  },
  options: { maxIterations: 100 }
});
