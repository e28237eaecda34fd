import { and } from 'xstate';
import { mayShowCard } from '../../rules/azerbaijani/day';
import { onDecision, type Test, type Part } from '../parts';

const namesSuspects: Test = ({ event }) => event.type === 'suspects' && event.seats.length > 0;
const byCommissar: Test = ({ context, event }) =>
  event.type === 'showCard' && mayShowCard(context.game, event.by);

export const day: Part = {
  guards: {
    'someone is suspected': and([namesSuspects, 'the rules allow it']),
    'it is the Commissar': byCommissar,
    'another suspect has yet to speak': ({ context }) =>
      context.speaker + 1 < context.game.suspects.length
  },
  actions: {
    'clear the floor': () => ({ speaker: 0 }),
    'give the next suspect the floor': ({ speaker }) => ({ speaker: speaker + 1 })
  },
  state: {
    id: 'azerbaijani-day',
    description: 'The town talks, and votes',
    initial: 'seekingSuspects',
    on: {
      expel: onDecision('An oath, or a player has to go', 'aftermath'),
      showCard: [
        onDecision('The Commissar is now known', undefined, 'it is the Commissar'),
        onDecision('It is not the Commissar', 'aftermath')
      ]
    },
    states: {
      seekingSuspects: {
        description: 'Nobody is accused yet',
        initial: 'discussion',
        on: {
          nominate: onDecision('A voter names another, or passes', '.firstVote'),
          suspects: [
            onDecision('The suspects are named', 'trial', 'someone is suspected'),
            onDecision('Nobody is suspected', '#azerbaijani-dusk')
          ]
        },
        states: {
          discussion: {
            description: 'Everyone alive may speak',
            meta: { name: 'discussion', awaits: 'suspects' },
            on: { next: { description: 'The talk is over', target: 'firstVote' } }
          },
          firstVote: {
            description: 'Round the circle; it removes nobody',
            meta: { name: 'firstVote', awaits: 'suspects' }
          }
        }
      },
      trial: {
        description: 'The suspects speak, then all vote',
        initial: 'defence',
        exit: 'clear the floor',
        on: { vote: onDecision('The hands are counted', '#azerbaijani-aftermath') },
        states: {
          defence: {
            description: 'Only the suspects speak, in turn',
            meta: { name: 'defence', awaits: 'vote' },
            on: {
              next: [
                {
                  description: 'A suspect has spoken',
                  guard: 'another suspect has yet to speak',
                  actions: 'give the next suspect the floor'
                },
                { description: 'All suspects have spoken', target: 'mainVote' }
              ]
            }
          },
          mainVote: {
            description: 'Everyone alive votes for one suspect',
            meta: { name: 'vote', awaits: 'vote' }
          }
        }
      }
    }
  }
};
