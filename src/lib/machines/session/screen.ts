import { lesson } from './lesson';
import { round } from './round';
import { chart } from './setup';

const moved = {
  description: 'The game has gone on',
  guard: 'the step has changed',
  target: '#everyone'
} as const;
const closed = { description: 'Back to the table', target: '#everyone' } as const;
const heldUp = {
  description: 'A player shows their card',
  guard: 'a card is held up',
  target: 'heldUp',
  actions: 'note whose it is'
} as const;

const showSecrets = {
  description: 'The host asks for all the roles',
  guard: 'there is a host',
  target: 'allRoles',
  actions: 'remember whether the host wants all roles at night'
} as const;
const beforeEyesOpen = {
  description: 'Before “open your eyes”',
  guard: 'the table is about to look',
  target: 'everyone'
} as const;

const look = chart.createStateConfig({
  description: 'One player, at their own card or news',
  tags: 'look',
  initial: 'faceDown',
  states: {
    faceDown: {
      description: 'Nothing has been seen',
      on: { press: { description: 'They press the card', target: 'counting' }, close: closed }
    },
    counting: {
      description: 'It is saved first, so no reload can hide it',
      entry: 'count the look',
      on: {
        changed: { description: 'It is on disk', guard: 'the look is counted', target: 'faceUp' }
      }
    },
    faceUp: {
      description: 'What is there to see?',
      always: [
        { description: 'News, or none', guard: 'it is a whisper', target: 'whispering' },
        { description: 'Their card', target: 'reading' }
      ]
    },
    whispering: {
      description: 'News takes longer to read than none, so it closes by itself',
      tags: ['faceUp', 'whisper'],
      after: { 'a whisper': closed }
    },
    reading: {
      description: 'The card shows while it is held',
      tags: 'faceUp',
      after: { 'the least look': { description: 'They may be done', target: 'read' } }
    },
    read: { description: 'They pass it on', tags: 'faceUp', on: { close: closed } }
  },
  on: { changed: moved }
});

const table = chart.createStateConfig({
  description: 'The seats, with the step in the middle',
  initial: 'everyone',
  always: {
    description: 'Night falls with eyes open',
    guard: 'a round is under way',
    target: 'round'
  },
  on: {
    look: {
      description: 'A player takes the tablet',
      guard: 'the cover is up',
      target: 'look',
      actions: 'note whose it is'
    },
    showCard: {
      description: 'The host turns the tablet round',
      guard: 'there is a host',
      target: 'shownSilently'
    },
    soundCheck: { description: 'The deal is done', guard: 'the cover is up', target: 'soundCheck' },
    howToPlay: {
      description: 'The table is new to it',
      guard: 'the cards are being dealt',
      target: 'lesson'
    },
    changed: heldUp
  },
  states: {
    everyone: {
      id: 'everyone',
      description: 'Only what the table may know',
      on: {
        showSecrets,
        showStepSecret: {
          description: 'The host asks for this step',
          guard: 'there is a host',
          target: 'oneSecret'
        },
        changed: [
          {
            description: 'The host asked for them on an earlier night',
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
      description: 'A host sees the secret of this step, and no other',
      tags: 'stepSecret',
      on: {
        showSecrets,
        hideSecrets: { description: 'The host asks', target: 'everyone' },
        changed: [
          beforeEyesOpen,
          {
            description: 'By day a secret lasts for one step',
            guard: 'the day has gone on a step',
            target: 'everyone'
          }
        ]
      }
    },
    allRoles: {
      description: 'A host sees every card and title',
      tags: ['secrets', 'stepSecret'],
      on: {
        hideSecrets: {
          description: 'The host asks',
          target: 'everyone',
          actions: 'remember whether the host wants all roles at night'
        },
        changed: beforeEyesOpen
      }
    }
  }
});

/** Every screen but the table's replaces the page, and leads back to a table with no secrets on it. */
export const screen = chart.createStateConfig({
  description: 'Who may see the screen',
  initial: 'table',
  on: { covered: { description: 'The cover comes down', target: '.table' } },
  states: {
    table,
    round,
    look,
    lesson,
    shownSilently: {
      description: 'Those who are called, by a host',
      on: { close: closed, changed: moved }
    },
    heldUp: { description: 'Everyone, at one large card', on: { close: closed, changed: moved } },
    soundCheck: {
      description: 'Everyone must hear the voice',
      on: { close: closed, changed: moved }
    }
  }
});
