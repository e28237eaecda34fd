import { assign, fromCallback, fromPromise, sendParent, setup } from 'xstate';
import { say, soundAlike, type Line } from '../../engine/line';
import { SLEEP_SECONDS } from '../../engine/step';
import type { Cue, Then } from '../../views/cue';
import type { Device } from './device';

/** In seconds. */
const PACE = { reminder: 5, lastLook: 3, callAgain: 30 };

/** What the tablet does in a host's place. Each names the scene that it ends. */
export type ModeratorMove = {
  readonly type: 'play.next' | 'play.drawLots' | 'play.timeUp';
  readonly scene: string;
};

interface Context {
  readonly device: Device;
  readonly cue: Cue;
  /** When a timed turn closes, by the device's clock. */
  readonly closesAt: number | null;
}

type Event =
  /** `afresh`: it is to be said even if it is the same as the last. */
  { type: 'cue'; cue: Cue; afresh: boolean } | { type: 'repeat' } | { type: 'timeIsUp' };

const speak = fromPromise<boolean, { device: Device; lines: readonly Line[] }>(
  async ({ input: { device, lines }, signal }) =>
    lines.length === 0 ? true : device.voice.say(lines, signal).catch(() => false)
);

const chart = setup({
  types: {
    context: {} as Context,
    input: {} as { device: Device; cue: Cue },
    events: {} as Event,
    /** `open`: the call is over, so a turn's private screen may show. `closing`: its time has run out. */
    tags: {} as 'open' | 'closing'
  },
  actors: {
    speak,
    'wind and rain': fromCallback<Event, Device>(({ input }) => input.voice.startAmbience())
  },
  delays: {
    'time to fall asleep': SLEEP_SECONDS * 1000,
    'the pause': ({ context }) => context.cue.seconds * 1000,
    'all but the last seconds': ({ context }) => (context.cue.seconds - PACE.reminder) * 1000,
    'the last seconds': PACE.reminder * 1000,
    'a last look': PACE.lastLook * 1000,
    'a long silence': PACE.callAgain * 1000
  },
  guards: {
    'there is something new to say': ({ context: { cue }, event }) =>
      event.type === 'cue' &&
      (event.afresh || event.cue.scene !== cue.scene || !soundAlike(event.cue.lines, cue.lines)),
    'the table should be asleep': ({ context }) => context.cue.eyes === 'closed',
    'sleepers could not hear it': ({ context: { cue } }, heard: boolean) =>
      !heard && (cue.eyes === 'closed' || cue.eyes === 'closing'),
    'the morning could not be heard': ({ context }, heard: boolean) =>
      !heard && context.cue.eyes === 'opening',
    'the cue is to': ({ context }, { then }: { then: Then }) => context.cue.then === then,
    'the night needs covering': ({ context: { cue, device } }) =>
      (cue.eyes === 'closed' || cue.eyes === 'closing') && device.preferences().ambience,
    'the night needs no covering': ({ context: { cue } }) =>
      cue.eyes === 'open' || cue.eyes === 'opening'
  },
  actions: {
    'take the cue': assign(({ event }) =>
      event.type === 'cue' ? { cue: event.cue, closesAt: null } : {}
    ),
    'start the clock': assign(({ context: { device, cue } }) => ({
      closesAt: device.now() + cue.seconds * 1000
    })),
    'forgive the voice': ({ context }) => context.device.voice.forgive(),
    chime: ({ context }) => context.device.voice.chime(),
    'go on': sendParent(({ context }): ModeratorMove => ({
      type: 'play.next',
      scene: context.cue.scene
    })),
    'draw lots': sendParent(({ context }): ModeratorMove => ({
      type: 'play.drawLots',
      scene: context.cue.scene
    })),
    'take whatever is picked': sendParent(({ context }): ModeratorMove => ({
      type: 'play.timeUp',
      scene: context.cue.scene
    })),
    'pause the game': sendParent({ type: 'voiceFailed' })
  }
});

const heard = ({ event }: { event: { output: boolean } }): boolean => event.output;
const unheard = {
  description: "Closed eyes can't read captions",
  guard: { type: 'sleepers could not hear it', params: heard },
  target: '#voiceless'
} as const;
const saying = (lines: (cue: Cue) => readonly Line[]) =>
  ({
    src: 'speak',
    input: ({ context: { device, cue } }: { context: Context }) => ({ device, lines: lines(cue) })
  }) as const;
const toDo = (then: Then, description: string, target: string) =>
  ({ description, guard: { type: 'the cue is to', params: { then } }, target }) as const;

/** It runs by the clock alone: a quick choice, a slow one and a dead holder all take as long. */
const timedTurn = chart.createStateConfig({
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
      invoke: { ...saying(() => say('say.reminder')), onDone: unheard },
      after: { 'the last seconds': { description: 'Time is up', target: 'closing' } }
    },
    closing: {
      description: 'They read any answer',
      tags: 'closing',
      entry: 'take whatever is picked',
      after: { 'a last look': { description: 'The turn is over', actions: 'go on' } }
    }
  }
});

const openTurn = chart.createStateConfig({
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
        onDone: [unheard, { description: 'It is said', target: 'listening' }]
      }
    }
  }
});

const script = chart.createStateConfig({
  description: 'One scene after another',
  entry: 'forgive the voice',
  initial: 'starting',
  on: {
    cue: {
      description: 'The scene has changed',
      guard: 'there is something new to say',
      target: '.speaking',
      actions: 'take the cue'
    }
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
      invoke: {
        ...saying(() => say('say.closeEyes', 'say.drum')),
        onDone: [unheard, { description: 'It is said', target: 'settling' }]
      }
    },
    settling: {
      description: 'They do',
      after: {
        'time to fall asleep': { description: 'The last role is called again', target: 'speaking' }
      }
    },
    speaking: {
      description: "The scene's words",
      invoke: {
        ...saying(({ spoken }) => spoken),
        onDone: [
          unheard,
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
      always: [
        toDo('timeTurn', 'A role may be secretly dead', 'timedTurn'),
        toDo('awaitTurn', 'A role is known to live', 'openTurn'),
        toDo('watchMeeting', 'They only look', 'meeting'),
        toDo('goOn', 'Nobody has to answer', 'pausing'),
        { ...toDo('drawLots', "The pick is the moderator's", 'waiting'), actions: 'draw lots' },
        { description: 'It is up to the table', target: 'waiting' }
      ]
    },
    timedTurn,
    openTurn,
    meeting: {
      description: 'Those who are called see one another',
      tags: 'open',
      after: { 'the pause': { description: 'They have seen', actions: 'go on' } }
    },
    pausing: {
      description: 'The table settles',
      after: { 'the pause': { description: 'It has', actions: 'go on' } }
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
        description: 'Eyes are closing',
        guard: 'the night needs covering',
        target: 'raining'
      }
    },
    raining: {
      description: 'Wind and rain',
      invoke: { src: 'wind and rain', input: ({ context }) => context.device },
      always: {
        description: 'Eyes are open',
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
  context: ({ input }) => ({ ...input, closesAt: null }),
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
