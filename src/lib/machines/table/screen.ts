// The region that says what fills the screen: the seats, or one page that takes their place.
import { and, stateIn } from 'xstate';
import type { Seat } from '../../engine/game';
import { hasLeft } from '../../flow/leavers';
import { overrulesAt } from '../../flow/overrules';
import { stepIn, type LiveGame } from '../../record/liveGame';
import { countLook, isSecondLook } from './changes/cards';
import { appliesAtAnyStep } from './changing';
import { seatOf, shownBy } from './events';
import type { Notice } from './notice';
import { stepShown, table, type Args } from './setup';

import * as phones from './phones';

export const guards = {
  ...phones.guards,
  'the game is running, and the player has not left': and([
    stateIn('#playing'),
    ({ context, event }: Args) => !hasLeft(context.game.value, seatOf(event) ?? 0)
  ]),
  'the cards are being dealt': ({ context }: Args) => stepShown(context).prompt === 'deal',
  'a player holds their card up': ({ event }: Args) => !!shownBy(event)?.notice?.line?.card,
  'the game is running, and the player has a new role': and([
    stateIn('#playing'),
    ({ context, event }: Args) => !!overrulesAt(context.shown.value, seatOf(event) ?? 0)?.hasNewCard
  ]),
  'the look is on disk': ({ event }: Args) => shownBy(event)?.cause === 'press',
  'the look is at news, not a card': ({ context }: Args) =>
    !context.holder?.again && stepShown(context).prompt === 'whisper'
};

function noticeOfLook(before: LiveGame, seat: Seat, again: boolean): Notice | null {
  if (isSecondLook(before, seat, again)) return { line: { say: 'say.secondLook', seats: [seat] } };
  // Each look at news is announced, or one player could read every seat's news unnoticed.
  return stepIn(before).prompt === 'whisper'
    ? { line: { say: 'say.looking', seats: [seat] } }
    : null;
}

export const actions = {
  ...phones.actions,
  'remember who is looking': table.assign(({ event }) =>
    event.type === 'look' ? { holder: { seat: event.seat, again: event.again } } : {}
  ),
  'remember whose new card is shown': table.assign(({ event }) => ({
    holder: { seat: seatOf(event) ?? 0, again: true, isNewCard: true }
  })),
  // A look at a new card is neither counted nor announced, as either would tell whose role has changed.
  'count the look': appliesAtAnyStep(
    (game, _, { holder }) =>
      holder && (holder.isNewCard ? game : countLook(game, holder.seat, holder.again)),
    (before, _after, _event, { holder }) =>
      holder && !holder.isNewCard ? noticeOfLook(before, holder.seat, holder.again) : null
  ),
  'tell the regions that the seats are hidden': table.raise({ type: 'seatsHidden' })
};

export const delays = { 'time to read the news': 5000 };

const chart = table.extend({ guards, actions, delays });

const moved = {
  description: 'The game has gone on',
  guard: 'the game has left a step',
  target: '#seats'
} as const;
const closed = { description: 'Back to the seats', target: '#seats' } as const;

const look = chart.createStateConfig({
  description: 'One player looks at their own card or news',
  tags: 'look',
  initial: 'faceDown',
  states: {
    faceDown: {
      description: 'Nothing has been seen',
      on: { press: { description: 'They press the card', target: 'counting' }, close: closed }
    },
    counting: {
      description: 'The look is saved first, so no reload can hide it',
      entry: 'count the look',
      on: {
        shown: { description: 'They may look', guard: 'the look is on disk', target: 'faceUp' }
      }
    },
    faceUp: {
      description: 'What is there to see?',
      always: [
        {
          description: "The player's news, if there is any",
          guard: 'the look is at news, not a card',
          target: 'whispering'
        },
        { description: "The player's card", target: 'reading' }
      ]
    },
    whispering: {
      description: 'News takes longer to read than none, so it closes by itself',
      tags: 'faceUp',
      after: { 'time to read the news': closed }
    },
    reading: {
      description: 'The card shows while it is held',
      tags: 'faceUp',
      after: {
        'the minimum time for a look': {
          description: 'The player may close the card',
          target: 'read'
        }
      }
    },
    read: {
      description: 'The player passes the tablet on',
      tags: 'faceUp',
      on: {
        close: closed,
        linkPhone: [
          {
            description: 'They have another phone, or theirs has lost its key',
            guard: 'the player has a linked phone',
            target: 'linking',
            actions: ["delete the player's key", 'announce the new link']
          },
          {
            description: 'They want their cards on their phone',
            guard: 'the player may link a phone',
            target: 'linking'
          }
        ],
        unlinkPhone: {
          description: 'Their phone is dead or lost, or is not theirs',
          guard: 'the player has a linked phone',
          actions: "delete the player's key"
        }
      }
    },
    linking: {
      description: 'The code stays with no finger on it, and only the player knows if it worked',
      tags: 'linkCode',
      entry: 'make a key for the player',
      on: {
        scanned: {
          ...closed,
          description: 'Their phone shows their card',
          actions: "keep the player's new key"
        },
        close: { description: 'They did not scan it', target: 'read' }
      }
    }
  },
  on: { shown: moved }
});

const tableCode = chart.createStateConfig({
  description: 'Every linked phone scans one code, and opens only its own part',
  tags: 'tableCode',
  entry: 'find out who has a phone',
  on: {
    scanned: [
      {
        ...closed,
        description: 'Nobody is left to look',
        guard: 'every player who has yet to look has a phone',
        actions: ['count a look for each phone', 'go on as if Ready were tapped']
      },
      { ...closed, description: 'The phones are done', actions: 'count a look for each phone' }
    ],
    close: { ...closed, actions: 'count a look for each phone' },
    shown: moved
  }
});

export const states = chart.createStateConfig({
  description: 'What fills the screen',
  initial: 'seats',
  on: {
    covered: { description: 'The game is paused', target: '.seats' },
    changed: {
      description: 'A substitute sits down, or two names change places without their cards',
      guard: 'a card has gone to another person',
      actions: 'delete the keys of both people'
    }
  },
  states: {
    seats: {
      id: 'seats',
      description: 'The seats, with the step in the middle',
      tags: 'seats',
      exit: 'tell the regions that the seats are hidden',
      always: {
        description: 'Phones come first',
        guard: 'a player with a phone has yet to look',
        target: 'tableCode'
      },
      on: {
        usePhones: {
          description: 'The table asks for phones',
          guard: 'phones could be used, and are not',
          actions: ['start using phones', 'have the script follow the phones']
        },
        stopPhones: {
          description: 'The table is done with phones',
          guard: 'phones are in use',
          actions: ['delete every key', 'have the script follow the phones']
        },
        showCode: {
          description: 'Somebody missed the code, or wants their card again',
          guard: 'there is a code to show',
          target: 'tableCode'
        },
        look: {
          description: 'A player takes the tablet',
          guard: 'the game is running, and the player has not left',
          target: 'look',
          actions: 'remember who is looking'
        },
        showNewCard: {
          description: 'The host shows a player their new card',
          guard: 'the game is running, and the player has a new role',
          target: 'look',
          actions: 'remember whose new card is shown'
        },
        soundCheck: { description: 'The deal is done', target: 'soundCheck' },
        howToPlay: {
          description: 'The table is new to the game',
          guard: 'the cards are being dealt',
          target: 'lesson'
        },
        shown: {
          description: 'A card is shown to all',
          guard: 'a player holds their card up',
          target: 'heldUp'
        }
      }
    },
    look,
    tableCode,
    lesson: {
      description: 'Everyone hears how to play',
      tags: 'lesson',
      on: { close: closed, shown: moved }
    },
    heldUp: {
      description: 'Everyone sees one large card',
      tags: 'heldUp',
      on: { close: closed, shown: moved }
    },
    soundCheck: {
      description: 'Everyone must hear the voice',
      tags: 'soundCheck',
      on: { close: closed, shown: moved }
    }
  }
});
