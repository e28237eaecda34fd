// The region that times a speech.
import { say } from '../../engine/line';
import { moderatorScript } from '../../flow/script';
import { timeLeft, timerAt, WARNING_SECONDS, withTimer } from '../../flow/timer';
import { changeSilently } from './changing';
import { shownBy, type TableEvent } from './events';
import { saveAction } from './saving';
import { hasVoice, table, type Args, type Guards, type TableContext } from './setup';

/** The voice gets this many times a host's reading time, in case it never reports that it has finished. */
const VOICE_TIMEOUT_FACTOR = 4;
/** These events come back to a step, so its timer goes on from where it was. */
const RETURNS: readonly unknown[] = ['undo', 'redo', 'back'] satisfies TableEvent['type'][];

/** The longest that a timer waits for its step's words, in milliseconds. */
const timeToSay = (context: TableContext): number =>
  context.device.readingTime(moderatorScript(context.shown.value)) *
  (hasVoice(context) ? VOICE_TIMEOUT_FACTOR : 1);

const leftNow = ({ timer, device }: TableContext): number =>
  timer ? timeLeft(timer, device.now()) : 0;

export const guards = {
  'the step has another timer': ({ context: { shown, device, timer } }) =>
    timerAt(shown.value, device.preferences())?.key !== timer?.key,
  'words come before the timer': ({ context }) =>
    !!context.timer &&
    context.timer.left === context.timer.seconds * 1000 &&
    timeToSay(context) > 0,
  'the tablet says the words': ({ context }) => hasVoice(context),
  'a warning is due': ({ context: { timer } }) =>
    !!timer?.warns && timer.left > WARNING_SECONDS * 1000,
  'there is no timer': ({ context }) => !context.timer,
  'no time is left': ({ context }) => context.timer?.left === 0
} satisfies Guards;

export const actions = {
  'save the game': saveAction,
  "switch to the step's timer": table.assign(({ context, event }) => {
    const { device } = context;
    const noted = changeSilently(context, (live) => withTimer(live, context.timer, device.now()));
    const timer = timerAt(noted.shown.value, device.preferences());
    const isGivenInFull = timer?.ruled && !RETURNS.includes(shownBy(event)?.cause);
    return { ...noted, timer: isGivenInFull ? { ...timer, left: timer.seconds * 1000 } : timer };
  }),
  'start the clock': table.assign(({ context: { timer, device } }) => ({
    timer: timer && { ...timer, since: device.now() }
  })),
  'stop the clock': table.assign(({ context }) => ({
    timer: context.timer && { ...context.timer, left: leftNow(context), since: null }
  })),
  'add the time': table.assign(({ context: { timer }, event }) => ({
    timer:
      timer && event.type === 'addTime'
        ? { ...timer, left: timer.left + event.seconds * 1000 }
        : timer
  })),
  'warn of the last seconds': ({ context }: Args): void => {
    context.device.voice.chime('once');
    if (hasVoice(context)) void context.device.voice.say(say('say.tenSeconds')).catch(() => {});
  },
  'ring the bell': table.enqueueActions(({ context, enqueue }) => {
    if (!context.timer?.rings) return;
    enqueue(() => context.device.voice.chime());
    if (hasVoice(context)) enqueue.sendTo('moderator', { type: 'timeIsUp' });
  })
};

export const delays = {
  'the time left': ({ context }: Args): number => leftNow(context),
  'the time until the warning': ({ context }: Args): number =>
    Math.max(0, leftNow(context) - WARNING_SECONDS * 1000),
  'time to say the words': ({ context }: Args): number => timeToSay(context),
  'two seconds': 2000
};

const addTime = {
  description: 'More time is given',
  actions: ['add the time', 'save the game']
} as const;

export const states = table.extend({ guards, actions, delays }).createStateConfig({
  description: 'The clock of a speech. It rings, but never ends the step',
  initial: 'stopped',
  on: {
    shown: {
      description: 'A new speech begins',
      guard: 'the step has another timer',
      target: '.begun',
      actions: "switch to the step's timer"
    }
  },
  states: {
    begun: {
      description: 'Is there something to say first?',
      always: [
        { description: 'The game is paused', guard: 'the game is paused', target: 'new' },
        {
          description: 'The timer has not started yet',
          guard: 'words come before the timer',
          target: 'waiting'
        },
        { description: 'The timer goes on from where it was', target: 'new' }
      ]
    },
    waiting: {
      description: "The timer waits while the step's words are said",
      tags: 'timerWaiting',
      after: {
        'time to say the words': {
          description: 'The host has had time to read the words',
          target: 'new'
        }
      },
      on: {
        spoken: {
          description: 'The voice is done',
          guard: 'the tablet says the words',
          target: 'new'
        },
        startTimer: { description: 'The host starts the timer early', target: 'new' },
        stopTimer: { description: 'The host has more to say', target: 'stopped' },
        addTime,
        covered: { description: 'The game is paused', target: 'unsaid' }
      }
    },
    unsaid: {
      description: 'The words will be said again',
      on: { uncovered: { description: 'The game goes on', target: 'waiting' } }
    },
    new: {
      description: 'Should the timer run?',
      always: [
        { description: 'This step has no timer', guard: 'there is no timer', target: 'stopped' },
        { description: 'The timer ran out earlier', guard: 'no time is left', target: 'out' },
        {
          description: 'The timer starts at once',
          guard: 'the game is running',
          target: 'running'
        },
        { description: 'The game is paused', target: 'stopped' }
      ]
    },
    stopped: {
      description: 'The timer is stopped, or the step has none',
      on: { startTimer: { description: 'Somebody starts the timer', target: 'new' }, addTime }
    },
    running: {
      description: 'The timer counts down',
      tags: 'timerRunning',
      entry: 'start the clock',
      exit: 'stop the clock',
      initial: 'unsaved',
      after: {
        'the time until the warning': {
          description: 'A judge’s clock is nearly out',
          guard: 'a warning is due',
          actions: 'warn of the last seconds'
        },
        'the time left': {
          description: 'Time is up',
          target: 'out',
          actions: ['save the game', 'ring the bell']
        }
      },
      on: {
        stopTimer: {
          description: 'Somebody stops the timer',
          target: 'stopped',
          actions: 'save the game'
        },
        addTime: { ...addTime, target: 'new' },
        covered: { description: 'The game is paused', target: 'held', actions: 'save the game' }
      },
      states: {
        unsaved: {
          description: 'The time left is saved every two seconds, in case of a crash',
          after: {
            'two seconds': {
              description: 'The time left is saved',
              target: 'unsaved',
              reenter: true,
              actions: 'save the game'
            }
          }
        }
      }
    },
    held: {
      description: 'The timer is stopped while the game is paused',
      on: {
        uncovered: [
          {
            description: "The voice says the step's words again",
            guard: 'the tablet says the words',
            target: 'waiting'
          },
          { description: 'The game goes on', target: 'running' }
        ]
      }
    },
    out: {
      description: 'Time is up, and the step waits for a tap',
      on: { addTime: { ...addTime, target: 'new' } }
    }
  }
});
