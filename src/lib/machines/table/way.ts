// The region that says how the table is run: by a host, called by the tablet, or passed round.
import { and, or, stateIn } from 'xstate';
import { isSecret } from '../../engine/step';
import { hasRoundBegun } from '../../flow/round/layout';
import { mayChangeWay, wayOf, type WayId } from '../../flow/ways';
import { stepIn } from '../../record/liveGame';
import { withProgress } from './changes/progress';
import { handOver, startPassingRound } from './changes/running';
import { appliesAtAnyStep } from './changing';
import { shownBy } from './events';
import * as hostChanges from './hostChanges';
import { hasVoice, stepShown, table, type Args } from './setup';

function haveEyesJustClosed({ context, event }: Args): boolean {
  const { cause, left } = shownBy(event) ?? {};
  const wasConfirmed = cause === 'eyesClosed' || (cause === 'next' && left?.eyes === 'closing');
  return wasConfirmed && stepShown(context).phase === 'night';
}

export const guards = {
  'the game was saved as': ({ context }: Args, { way }: { way: WayId }): boolean =>
    wayOf(context.game.value).id === way,
  'everyone has just closed their eyes': haveEyesJustClosed,
  'eyes have closed, and the host wants all roles at night': (args: Args): boolean =>
    haveEyesJustClosed(args) && args.context.wantsAllRolesAtNight,
  'the table is about to open its eyes': ({ context, event }: Args): boolean => {
    const [left, step] = [shownBy(event)?.left, stepShown(context)];
    if (!left) return false;
    const isBackAtDusk = step.eyes === 'closing' && isSecret(left);
    const isOutOfTheDark = (left.phase === 'night' || isSecret(left)) && step.phase !== 'night';
    return step.phase === 'deal' || isBackAtDusk || isOutOfTheDark;
  },
  'the day has gone on a step': ({ context, event }: Args): boolean =>
    !!shownBy(event)?.left && stepShown(context).phase !== 'night',
  'the host has the voice on': ({ context }: Args): boolean => hasVoice(context),
  // Asking for a repeat in a timed turn would tell the sleepers that somebody is awake.
  'a repeat would tell the sleepers nothing': ({ context }: Args): boolean =>
    !stepShown(context).timed && stepShown(context).eyes !== 'closed',
  // Nobody can take over in the middle of a passed round night: a host would call it afresh, after some have had their
  // answers.
  'a host can take over': ({ context: { game } }: Args): boolean =>
    stepIn(game.value).phase !== 'end' && !hasRoundBegun(game.value),
  // Sleepers must first be woken, which a pause or a failed voice does.
  'the night can be played the other way': and([
    ({ context }: Args) => mayChangeWay(context.game.value),
    or([
      ({ context }: Args) => !stepIn(context.game.value).eyes,
      stateIn('#away'),
      stateIn('#noVoice')
    ])
  ])
};

export const actions = {
  ...hostChanges.actions,
  'hand the game to the host': appliesAtAnyStep(handOver),
  'pass the tablet round from tonight': appliesAtAnyStep(startPassingRound, (before) =>
    stepIn(before).eyes ? null : { warning: 'round.fromTonight' }
  ),
  'call the roles from tonight': appliesAtAnyStep(
    (game) => withProgress(game, { passedRound: false }),
    () => ({ warning: 'round.middleTonight' })
  ),
  'have the words said again': table.enqueueActions(({ enqueue, check }) => {
    if (check('the game is running')) enqueue.sendTo('moderator', { type: 'repeat' });
  }),
  'remember whether the host wants all roles at night': table.assign(({ context, event }) =>
    stepShown(context).phase === 'night'
      ? { wantsAllRolesAtNight: event.type === 'showSecrets' }
      : {}
  )
};

const chart = table.extend({ guards, actions });

const repeat = {
  description: 'Somebody missed the words',
  actions: 'have the words said again'
} as const;
const showSecrets = {
  description: 'The host asks for all the roles',
  guard: 'the game is running',
  target: 'allRoles',
  actions: 'remember whether the host wants all roles at night'
} as const;
const showCard = {
  description: 'The host turns the tablet round',
  guard: 'the game is running',
  target: 'showingCard'
} as const;
const beforeEyesOpen = {
  description: 'Secrets are hidden before “open your eyes”',
  guard: 'the table is about to open its eyes',
  target: 'noSecrets'
} as const;

const hosted = chart.createStateConfig({
  description: 'A person holds the tablet, and may see its secrets',
  tags: 'hosted',
  initial: 'noSecrets',
  on: {
    ...hostChanges.on,
    repeat: { ...repeat, guard: 'the host has the voice on' },
    covered: { description: 'The game is paused', target: '.noSecrets' },
    seatsHidden: { description: 'A player takes the tablet', target: '.noSecrets' }
  },
  states: {
    noSecrets: {
      id: 'noSecrets',
      description: 'The screen has only what the table may know',
      on: {
        showSecrets,
        showCard,
        showStepSecret: {
          description: "The host asks for this step's secret",
          guard: 'the game is running',
          target: 'oneSecret'
        },
        shown: [
          {
            description: 'The host asked for all roles on an earlier night',
            guard: 'eyes have closed, and the host wants all roles at night',
            target: 'allRoles'
          },
          {
            description: 'The night can begin',
            guard: 'everyone has just closed their eyes',
            target: 'oneSecret'
          }
        ]
      }
    },
    oneSecret: {
      description: 'The host sees the secret of this step, and no other',
      tags: 'stepSecret',
      on: {
        showSecrets,
        showCard,
        hideSecrets: { description: 'The host hides the secrets', target: 'noSecrets' },
        shown: [
          beforeEyesOpen,
          {
            description: 'By day a secret lasts for one step',
            guard: 'the day has gone on a step',
            target: 'noSecrets'
          }
        ]
      }
    },
    allRoles: {
      description: 'The host sees every card and title',
      tags: ['allRoles', 'stepSecret'],
      on: {
        showCard,
        hideSecrets: {
          description: 'The host hides the secrets',
          target: 'noSecrets',
          actions: 'remember whether the host wants all roles at night'
        },
        shown: beforeEyesOpen
      }
    },
    showingCard: {
      description: 'The called player reads their answer, with the seats hidden',
      tags: 'showingCard',
      on: {
        close: { description: 'The window loses focus', target: 'noSecrets' },
        shown: {
          description: 'The player has read the answer',
          guard: 'the game has left a step',
          target: 'noSecrets'
        }
      }
    }
  }
});

const handOverToHost = {
  description: 'A person takes over, for good',
  guard: 'a host can take over',
  target: 'hosted',
  actions: 'hand the game to the host'
} as const;

const savedAs = (way: WayId) =>
  ({
    description: 'The saved game was run this way',
    guard: { type: 'the game was saved as', params: { way } },
    target: way
  }) as const;

export const states = chart.createStateConfig({
  description: 'How the table is run',
  initial: 'resuming',
  states: {
    resuming: {
      description: 'How was the saved game run?',
      always: [savedAs('hosted'), savedAs('called'), savedAs('passedRound')]
    },
    hosted,
    called: {
      description: 'The tablet lies in the middle, and calls each role',
      tags: 'called',
      on: {
        repeat: { ...repeat, guard: 'a repeat would tell the sleepers nothing' },
        handOver: handOverToHost,
        changeWay: {
          description: 'The table would rather keep its eyes open',
          guard: 'the night can be played the other way',
          target: 'passedRound',
          actions: 'pass the tablet round from tonight'
        }
      }
    },
    passedRound: {
      description: 'At night the tablet goes from player to player',
      tags: 'passedRound',
      on: {
        repeat,
        handOver: handOverToHost,
        changeWay: {
          description: 'The table would rather close its eyes',
          guard: 'the night can be played the other way',
          target: 'called',
          actions: 'call the roles from tonight'
        }
      }
    }
  }
});
