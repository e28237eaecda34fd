// The region that times a speech.
import { say } from '../../engine/line';
import { moderatorScript } from '../../flow/script';
import { timeLeft, timerAt, WARNING_SECONDS, withTimer } from '../../flow/timer';
import { quietly } from './changing';
import { shownBy, type TableEvent } from './events';
import { saveAction } from './saving';
import { hasVoice, table, type Args, type Guards, type TableContext } from './setup';

/** How much longer than a reader the tablet is given, in case it never says that it is done. */
const VOICE_PATIENCE = 4;
/** These come back to a step, so its timer goes on from where it was. */
const RETURNS: readonly unknown[] = ['undo', 'redo', 'back'] satisfies TableEvent['type'][];

/** In milliseconds: the most that a timer waits for its step's words. */
const timeToSay = (context: TableContext): number =>
  context.device.readingTime(moderatorScript(context.shown.value)) *
  (hasVoice(context) ? VOICE_PATIENCE : 1);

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
  "take up the step's timer": table.assign(({ context, event }) => {
    const { device } = context;
    const noted = quietly(context, (live) => withTimer(live, context.timer, device.now()));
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
  'all but ten seconds': ({ context }: Args): number =>
    Math.max(0, leftNow(context) - WARNING_SECONDS * 1000),
  'time to say the words': ({ context }: Args): number => timeToSay(context),
  'two seconds': 2000
};

const addTime = {
  description: 'More time is given',
  actions: ['add the time', 'save the game']
} as const;

export const states = table.extend({ guards, actions, delays }).createStateConfig({
  description: 'The clock of a speech. It rings, and moves nothing',
  initial: 'stopped',
  on: {
    shown: {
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
        { description: 'The game is paused', guard: 'the game is paused', target: 'new' },
        {
          description: 'Its time is whole',
          guard: 'words come before the timer',
          target: 'waiting'
        },
        { description: 'It goes on from where it was', target: 'new' }
      ]
    },
    waiting: {
      description: 'The words before it are being said',
      tags: 'timerWaiting',
      after: { 'time to say the words': { description: 'A host has read them', target: 'new' } },
      on: {
        spoken: {
          description: 'The voice is done',
          guard: 'the tablet says the words',
          target: 'new'
        },
        startTimer: { description: 'The host is quicker', target: 'new' },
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
      description: 'Does it run?',
      always: [
        { description: 'This step has none', guard: 'there is no timer', target: 'stopped' },
        { description: 'It ran out earlier', guard: 'no time is left', target: 'out' },
        { description: 'It starts at once', guard: 'the game is running', target: 'running' },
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
      initial: 'unsaved',
      after: {
        'all but ten seconds': {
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
          description: 'Somebody stops it',
          target: 'stopped',
          actions: 'save the game'
        },
        addTime: { ...addTime, target: 'new' },
        covered: { description: 'The game is paused', target: 'held', actions: 'save the game' }
      },
      states: {
        unsaved: {
          description: 'A crash would give back a moment',
          after: {
            'two seconds': {
              description: 'What is left is saved',
              target: 'unsaved',
              reenter: true,
              actions: 'save the game'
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
            guard: 'the tablet says the words',
            target: 'waiting'
          },
          { description: 'The game goes on', target: 'running' }
        ]
      }
    },
    out: { description: 'Only the table goes on', on: { addTime: { ...addTime, target: 'new' } } }
  }
});
