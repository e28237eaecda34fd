import { say } from '../../engine/line';
import type { AfterWords } from '../../flow/cue';
import { chart, heard, saying, whenUnheard } from './setup';
import { briskTurn, openTurn, timedTurn } from './turns';

const whenAskedTo = (then: AfterWords, description: string, target: string) =>
  ({
    description,
    guard: { type: 'the scene asks the moderator to', params: { then } },
    target
  }) as const;

const script = chart.createStateConfig({
  description: 'The moderator speaks each scene in turn',
  entry: 'give a failed voice another try',
  initial: 'starting',
  on: {
    cue: [
      {
        description: 'A tap has ended the turn',
        guard: 'a turn with no clock has just ended',
        target: '.lingering',
        actions: ['remember how long the turn took', 'switch to the new scene']
      },
      {
        description: 'The scene has changed',
        guard: 'there is something new to say',
        target: '.speaking',
        actions: ['play any sound effect', 'switch to the new scene']
      },
      { description: 'The same scene goes on', actions: 'remember whether a choice is awaited' }
    ]
  },
  states: {
    starting: {
      description: 'The game has just started or resumed',
      always: [
        {
          description: 'The players opened their eyes for the pause',
          guard: 'all eyes should be closed',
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
        onDone: [whenUnheard, { description: 'The words have been said', target: 'settling' }]
      }
    },
    settling: {
      description: 'The players close their eyes',
      tags: 'sendingToSleep',
      after: {
        'time to fall asleep': { description: 'The last role is called again', target: 'speaking' }
      }
    },
    lingering: {
      description: 'The voice waits, or the sleepers could tell whose movement was the last tap',
      after: {
        'a random wait after the tap': {
          description: 'The player has sat back',
          target: 'speaking'
        }
      }
    },
    speaking: {
      id: 'speaking',
      description: "The voice says the scene's words",
      invoke: {
        ...saying(({ spoken }) => spoken),
        onDone: [
          whenUnheard,
          {
            description: 'The voice has failed, so bells wake the players',
            guard: { type: 'the call to wake up was not heard', params: heard },
            target: 'spoken',
            actions: 'chime'
          },
          { description: 'The words have been said', target: 'spoken' }
        ]
      }
    },
    spoken: {
      description: 'What follows the words?',
      entry: 'let the timer start',
      always: [
        { description: 'The pace is brisk', guard: 'the turn may end early', target: 'briskTurn' },
        whenAskedTo('timeTurn', 'A role may be secretly dead', 'timedTurn'),
        whenAskedTo('awaitTurn', 'A role is known to live', 'openTurn'),
        whenAskedTo('watchMeeting', 'Those called only look at one another', 'meeting'),
        whenAskedTo('goOn', 'Nobody has to answer', 'pausing'),
        {
          ...whenAskedTo('drawLots', "The pick is the moderator's", 'waiting'),
          actions: 'tell the table to draw lots' as const
        },
        { description: 'A player or the host must tap', target: 'waiting' }
      ]
    },
    timedTurn,
    briskTurn,
    openTurn,
    meeting: {
      description: 'Those who are called see one another',
      tags: 'open',
      after: {
        'the time that the scene allows': {
          description: 'They have had time to look',
          actions: 'tell the table to go on'
        }
      }
    },
    pausing: {
      description: 'The players get a moment to settle',
      after: {
        'the time that the scene allows': {
          description: 'The moment is over',
          actions: 'tell the table to go on'
        }
      }
    },
    waiting: { description: 'The moderator waits for a tap' },
    voiceless: {
      id: 'voiceless',
      description: 'The voice has failed, so bells wake the players',
      entry: ['chime', 'pause the game']
    }
  }
});

const asides = chart.createStateConfig({
  description: 'What is said outside the script',
  initial: 'silent',
  states: {
    silent: {
      description: 'There is nothing extra to say',
      on: {
        repeat: { description: 'Somebody missed the words', target: 'repeating' },
        timeIsUp: { description: "The day's timer has run out", target: 'callingTime' }
      }
    },
    repeating: {
      description: 'The voice repeats the whole scene',
      invoke: {
        ...saying(({ lines }) => lines),
        onDone: { description: 'The words have been said', target: 'silent' }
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
      description: 'The voice says that time is up',
      invoke: {
        ...saying(() => say('say.timeUp')),
        onDone: { description: 'The words have been said', target: 'silent' }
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
  description: 'Background sound hides the noise of whoever moves',
  initial: 'still',
  states: {
    still: {
      description: 'No background sound plays',
      always: {
        description: 'Night falls',
        guard: 'it is night and background sound is on',
        target: 'covering'
      }
    },
    covering: {
      description: 'Weather or music plays',
      invoke: { src: 'ambience', input: ({ context }) => context.device },
      always: {
        description: 'Morning comes',
        guard: 'the night is over',
        target: 'still'
      }
    }
  }
});

/**
 * Speaks each scene and, when the tablet moderates, does what a host would. A pause ends this actor and Resume starts
 * a new one, so its delays never have to be saved.
 */
export const moderatorMachine = chart.createMachine({
  id: 'moderator',
  description: 'Speaks each scene, and keeps time',
  context: ({ input }) => ({
    ...input,
    isResumed: true,
    closesAt: null,
    openedAt: null,
    fakeSeconds: null,
    isCalledAgainByLot: false
  }),
  initial: 'moderating',
  states: {
    moderating: {
      type: 'parallel',
      description: 'The moderator runs from Resume to the next pause',
      states: { script, asides, ambience }
    }
  },
  options: { maxIterations: 100 }
});
