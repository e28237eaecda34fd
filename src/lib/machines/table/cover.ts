// The region that says whether the game runs. While it does, the moderator is at work and the step takes taps.
import { say } from '../../engine/line';
import { wayOf } from '../../flow/ways';
import type { Key } from '../../messages/keys';
import { habitsIn } from '../../record/habits';
import { instructionsFor } from '../moderator/instructions';
import { afterResume } from './changes/running';
import { appliesAtAnyStep } from './changing';
import { shownBy } from './events';
import { stepShown, table, type Guards, type TableContext } from './setup';

import * as phones from './phones';
import * as tasks from './tasks';

export const guards = {
  'the game is over': ({ context }) => stepShown(context).phase === 'end',
  'the game is not over': ({ context }) => stepShown(context).phase !== 'end',
  'a tap asked for the game': ({ context }) => context.startsAtOnce,
  'the table has begun to pass the device round': ({ event }) =>
    shownBy(event)?.cause === 'changeWay',
  'the table is asleep': ({ context }) => wayOf(context.shown.value).isAsleep(stepShown(context))
} satisfies Guards;

export const actions = {
  'tell the regions that the cover is off': table.raise({ type: 'uncovered' }),
  'tell the regions that the cover is on': table.raise({ type: 'covered' }),
  'apply the settings, and mark a resume that could leak': appliesAtAnyStep((game, _, { device }) =>
    afterResume(game, habitsIn(device.preferences()))
  ),
  'send the scene to the moderator': table.sendTo('moderator', ({ context, event }) => ({
    type: 'cue',
    ...instructionsFor(context.shown.value, context.device.preferences()),
    afresh: !!shownBy(event)?.notice?.done && !!shownBy(event)?.left
  }))
};

export const delays = { 'time to sit back': 3000 };

const tellSleepers = (key: Key) =>
  ({
    src: 'say or ring',
    input: ({ context }: { context: TableContext }) => ({ device: context.device, lines: say(key) })
  }) as const;

const chart = table.extend({
  guards: { ...guards, ...tasks.guards },
  actions: { ...actions, ...phones.actions, ...tasks.actions },
  delays: { ...delays, ...tasks.delays }
});

export const states = chart.createStateConfig({
  description: 'Whether the game runs',
  initial: 'claiming',
  states: {
    claiming: {
      description: 'The first save makes the game this window’s',
      tags: 'opening',
      on: { saved: { description: 'The game is on disk, or is kept in memory', target: 'claimed' } }
    },
    claimed: {
      description: 'Is the cover needed?',
      always: [
        { description: 'There is no secret left', guard: 'the game is over', target: 'playing' },
        {
          description: 'Deal or Resume was tapped',
          guard: 'a tap asked for the game',
          target: 'playing'
        },
        { description: 'The page was reloaded, or its address typed', target: 'covered' }
      ]
    },
    covered: {
      description: 'Nothing of the game shows, and nothing moves',
      tags: 'covered',
      initial: 'away',
      on: { resume: { description: 'Resume is tapped', target: 'playing' } },
      states: {
        away: { id: 'away', description: 'The game is paused, hidden, or on another page' },
        stoppingTheNight: {
          description: 'Whoever is awake is told to sit back, before anyone looks',
          invoke: {
            ...tellSleepers('say.paused'),
            onDone: { description: 'The words have been said', target: 'sittingBack' }
          }
        },
        sittingBack: {
          description: 'The players sit back',
          after: { 'time to sit back': { description: 'All eyes are closed', target: 'waking' } }
        },
        waking: {
          description: 'The sleepers are told to open their eyes',
          invoke: {
            ...tellSleepers('say.openEyes'),
            onDone: { description: 'The words have been said', target: 'away' }
          }
        },
        noVoice: {
          id: 'noVoice',
          description: 'The voice could not be played',
          tags: 'noVoice',
          on: {
            shown: {
              description: 'The night goes on with no voice',
              guard: 'the table has begun to pass the device round',
              target: '#playing'
            }
          }
        }
      }
    },
    playing: {
      id: 'playing',
      description: 'The moderator is at work',
      tags: 'playing',
      entry: [
        'tell the regions that the cover is off',
        'find out who has a phone',
        'apply the settings, and mark a resume that could leak'
      ],
      exit: 'tell the regions that the cover is on',
      invoke: {
        id: 'moderator',
        src: 'moderator',
        input: ({ context: { device, shown } }) => ({
          device,
          ...instructionsFor(shown.value, device.preferences())
        })
      },
      on: {
        pause: [
          {
            description: 'Somebody pauses a called night, or the screen locks',
            guard: 'the table is asleep',
            target: 'covered.stoppingTheNight'
          },
          {
            description: 'Somebody pauses, or looks away',
            guard: 'the game is not over',
            target: 'covered.away'
          }
        ],
        voiceFailed: { description: 'The table can hear nothing', target: 'covered.noVoice' }
      },
      type: 'parallel',
      states: {
        script: {
          description: 'The moderator hears of every change',
          on: {
            shown: {
              description: 'There may be something to say',
              actions: 'send the scene to the moderator'
            }
          }
        },
        task: tasks.states
      }
    }
  }
});
