import { say } from '../../engine/line';
import type { Key } from '../../messages/keys';
import { briefFor } from './brief';
import { liveOf, type Context } from './context';
import { chart } from './setup';

export const notice = chart.createStateConfig({
  description: 'What is told outside the script. No tap cuts a look or a mark short',
  initial: 'none',
  on: {
    changed: {
      description: 'An undo, a look or a mark',
      guard: 'there is something to tell',
      target: '.showing',
      actions: 'tell the table'
    }
  },
  states: {
    none: { description: 'Nothing to tell' },
    showing: {
      description: 'It is said, and its caption shows',
      on: {
        changed: {
          description: 'It would seem to speak of the new tap',
          guard: 'the host has gone on from an undo or a ruling',
          target: 'none',
          actions: 'clear the notice'
        }
      },
      after: {
        'time to read it': {
          description: 'It has been read',
          target: 'none',
          actions: 'clear the notice'
        }
      }
    }
  }
});

const tellSleepers = (key: Key) =>
  ({
    src: 'tell the sleepers',
    input: ({ context }: { context: Context }) => ({ device: context.device, lines: say(key) })
  }) as const;

export const cover = chart.createStateConfig({
  description: 'Whether the game runs',
  initial: 'claiming',
  states: {
    claiming: {
      id: 'claiming',
      description: 'The first save makes the game this window’s',
      tags: 'opening',
      on: {
        saved: {
          description: 'It is saved, or held in memory',
          target: 'claimed',
          actions: 'retire a damaged original'
        }
      }
    },
    claimed: {
      description: 'Is the cover needed?',
      always: [
        { description: 'There is no secret left', guard: 'the game is over', target: 'playing' },
        {
          description: 'Deal or Resume was tapped',
          guard: 'a tap asked for it',
          target: 'playing'
        },
        { description: 'A reload, or a typed address', target: 'covered' }
      ]
    },
    covered: {
      description: 'Nothing of the game shows, and nothing moves',
      tags: 'covered',
      initial: 'away',
      on: {
        resume: { description: 'Resume is tapped', target: 'playing' },
        open: {
          description: 'Resume is tapped on another page',
          guard: 'it is to be played on',
          target: 'playing'
        }
      },
      states: {
        away: { description: 'Paused, hidden, or on another page' },
        stoppingTheNight: {
          description: 'Whoever is awake is told to sit back, before anyone looks',
          invoke: {
            ...tellSleepers('say.paused'),
            onDone: { description: 'It is said', target: 'sittingBack' }
          }
        },
        sittingBack: {
          description: 'They do',
          after: { 'time to sit back': { description: 'All eyes are closed', target: 'waking' } }
        },
        waking: {
          description: 'The sleepers are told to open their eyes',
          invoke: {
            ...tellSleepers('say.openEyes'),
            onDone: { description: 'It is said', target: 'away' }
          }
        },
        noChoice: {
          description: 'A role that must choose has not',
          invoke: tellSleepers('say.noChoice')
        },
        noVoice: { description: 'Nothing could be played' }
      }
    },
    playing: {
      id: 'playing',
      description: 'The moderator is at work',
      tags: 'playing',
      entry: ['tell the regions it is uncovered', 'note the resume'],
      exit: 'tell the regions it is covered',
      invoke: {
        id: 'moderator',
        src: 'moderator',
        input: ({ context }) => ({
          device: context.device,
          ...briefFor(liveOf(context), context.device.preferences())
        })
      },
      on: {
        changed: { description: 'There may be something to say', actions: 'cue the moderator' },
        repeat: { description: 'Somebody missed it', actions: 'have it said again' },
        pause: [
          {
            description: 'Somebody pauses a called night, or the screen locks',
            guard: 'the table is asleep',
            target: 'covered.stoppingTheNight'
          },
          {
            description: 'Somebody pauses, or looks away',
            guard: 'the game goes on',
            target: 'covered.away'
          }
        ],
        'play.timeUp': {
          description: 'Nobody will not do',
          guard: 'no choice was made where one must be',
          target: 'covered.noChoice'
        },
        voiceFailed: { description: 'The table can hear nothing', target: 'covered.noVoice' }
      }
    }
  }
});

const whenIdle = [
  {
    description: 'A step, a pick or a count',
    guard: 'it may show before it is saved',
    actions: ['work out the change', 'save', 'show the change']
  },
  {
    description: 'A move, a look or a mark',
    guard: 'it applies',
    target: 'waiting',
    actions: ['work out the change', 'save']
  }
] as const;
const whenWaiting = {
  description: 'Another change comes meanwhile',
  guard: 'it is worth waiting',
  actions: 'let it wait its turn'
} as const;

export const changes = chart.createStateConfig({
  description: 'A move is on disk before its result shows',
  initial: 'idle',
  on: {
    markedElsewhere: { description: 'The answer to a save brings the mark', actions: 'save' },
    saved: { description: 'The saver answers', actions: "take in other windows' marks" }
  },
  states: {
    idle: {
      description: 'The screen shows all that was asked for',
      on: { 'play.*': whenIdle, 'record.*': whenIdle[1] }
    },
    waiting: {
      description: 'For the disk; two seconds at most for each write',
      tags: 'saving',
      on: {
        'play.*': whenWaiting,
        'record.*': whenWaiting,
        saved: {
          description: 'It is saved, or held in memory',
          guard: 'it answers the last order',
          target: 'idle',
          actions: ["take in other windows' marks", 'show the change']
        }
      }
    }
  }
});

const addTime = { description: 'More time is given', actions: ['add the time', 'save'] } as const;

export const timer = chart.createStateConfig({
  description: 'The clock of a speech. It rings, and moves nothing',
  initial: 'stopped',
  on: {
    changed: {
      description: 'A new speech begins',
      guard: 'the step has another timer',
      target: '.begun',
      actions: "take up the step's timer"
    }
  },
  states: {
    begun: {
      description: 'Is there something to say first?',
      always: [
        { description: 'Its time is whole', guard: 'words come before it', target: 'waiting' },
        { description: 'It goes on from where it was', target: 'new' }
      ]
    },
    waiting: {
      description: 'The words before it are being said',
      tags: 'timerWaiting',
      after: { 'time to say the words': { description: 'A host has read them', target: 'new' } },
      on: {
        spoken: { description: 'The voice is done', guard: 'the tablet says them', target: 'new' },
        startTimer: { description: 'The host is quicker', target: 'new' },
        stopTimer: { description: 'The host has more to say', target: 'stopped' },
        addTime,
        covered: { description: 'The cover comes down', target: 'unsaid' }
      }
    },
    unsaid: {
      description: 'The words will be said again',
      on: { uncovered: { description: 'The game goes on', target: 'waiting' } }
    },
    new: {
      description: 'Does it run?',
      always: [
        { description: 'This step has none', guard: 'there is no timer', target: 'stopped' },
        { description: 'It ran out earlier', guard: 'no time is left', target: 'out' },
        { description: 'It starts at once', guard: 'the cover is up', target: 'running' },
        { description: 'The game is paused', target: 'stopped' }
      ]
    },
    stopped: {
      description: 'It stands, or there is none',
      on: { startTimer: { description: 'Somebody starts it', target: 'new' }, addTime }
    },
    running: {
      description: 'It counts down',
      tags: 'timerRunning',
      entry: 'start the clock',
      exit: 'stop the clock',
      initial: 'unnoted',
      after: {
        'all but ten seconds': {
          description: 'A judge’s clock is nearly out',
          guard: 'a warning is due',
          actions: 'warn'
        },
        'the time left': { description: 'Time is up', target: 'out', actions: ['save', 'ring'] }
      },
      on: {
        stopTimer: { description: 'Somebody stops it', target: 'stopped', actions: 'save' },
        addTime: { ...addTime, target: 'new' },
        covered: { description: 'The cover comes down', target: 'held', actions: 'save' }
      },
      states: {
        unnoted: {
          description: 'A crash would give back a moment',
          after: {
            'a moment': {
              description: 'What is left is noted, apart from the game',
              target: 'unnoted',
              reenter: true,
              actions: 'note the time left'
            }
          }
        }
      }
    },
    held: {
      description: 'It stands behind the cover',
      on: {
        uncovered: [
          {
            description: 'The voice says them again',
            guard: 'the tablet says them',
            target: 'waiting'
          },
          { description: 'The game goes on', target: 'running' }
        ]
      }
    },
    out: { description: 'Only the table goes on', on: { addTime: { ...addTime, target: 'new' } } }
  }
});
