// Real cards with no host: each player tells the app their card. Nothing leads back to what a player has told.
import { hasEveryoneTold } from '../../flow/dealing';
import { checkToldCards, tellCard } from './changes/cards';
import { showsOnceSaved } from './changing';
import { seatOf } from './events';
import { table, type Guards } from './setup';

import * as taps from './taps';

export const guards = {
  'everyone has told their card': ({ context }) => hasEveryoneTold(context.game.value)
} satisfies Guards;

export const actions = {
  'remember who is telling': table.assign(({ event }) => ({
    holder: { seat: seatOf(event) ?? 0, again: false }
  })),
  // A second telling is announced whether or not the card differs, so nobody can change another's card unnoticed.
  'record the told card': showsOnceSaved<'tellCard'>(
    (game, { role }, { holder }) => holder && tellCard(game, holder.seat, role),
    (before, _after, _event, { holder }) =>
      holder && before.progress.told.cards[holder.seat]
        ? { line: { say: 'say.cards.again', seats: [holder.seat] } }
        : null
  ),
  'check the told cards against the deck': showsOnceSaved((game, _, { device }) =>
    checkToldCards(game, device.draw)
  )
};

const chart = table.extend({
  guards: { ...taps.guards, ...guards },
  actions: { ...taps.actions, ...actions }
});

const wrongCard = { description: 'They tapped the wrong card', target: 'choosing' } as const;

export const states = chart.createStateConfig({
  description: 'The game waits at the deal until the told cards match the deck',
  initial: 'passing',
  states: {
    passing: {
      description: 'The seats show who has told their card',
      on: {
        tapSeat: {
          description: 'A player taps their own name',
          guard: 'the seat can be picked',
          target: 'choosing',
          actions: 'remember who is telling'
        },
        ready: {
          description: 'The table asks for the check',
          guard: 'everyone has told their card',
          actions: 'check the told cards against the deck'
        },
        swapChairs: {
          description: "Two players sat in each other's chairs",
          guard: 'the game holds with the chairs swapped',
          actions: 'swap the chairs'
        },
        dealAgain: { description: 'The wrong person saw a card', actions: 'shuffle the cards' }
      }
    },
    choosing: {
      description: 'Everyone is offered every card of the deck',
      tags: 'telling',
      on: {
        press: { description: 'They tap a card', target: 'reading' },
        close: { description: 'They tapped the wrong name', target: 'passing' }
      }
    },
    reading: {
      description: 'Every card shows for the same minimum time',
      tags: ['telling', 'tappedCard'],
      on: { close: wrongCard },
      after: {
        'the minimum time for a look': { description: 'They may go on', target: 'confirming' }
      }
    },
    confirming: {
      description: 'The card is saved before the seat is ticked',
      tags: ['telling', 'tappedCard'],
      on: {
        close: wrongCard,
        tellCard: {
          description: 'It is their card',
          target: 'passing',
          actions: 'record the told card'
        }
      }
    }
  }
});
