import { word } from '../../../games/azerbaijani/words';
import { announcement, beforeEnd, onMove, OUTCOME } from '../parts';
import type { State } from './setup';

const LAST_ACT = { name: 'lastAct', phase: 'day', prompt: 'pick' } as const;

export const aftermath: State = {
  id: 'aftermath',
  description: 'What follows a vote, a dawn or an expulsion',
  initial: 'announcing',
  states: {
    announcing: announcement(OUTCOME, 'The table hears what happened', 'lastActs'),
    lastActs: {
      id: 'last-acts',
      description: 'Last acts come in the order of death',
      always: [
        {
          description: 'The Kamikaze has died',
          guard: 'the Kamikaze has a last act',
          target: 'blast'
        },
        {
          description: 'The Wolf died with the Don',
          guard: 'the Wolf has a last act',
          target: 'revenge'
        },
        {
          description: 'No last act is left',
          target: 'judging'
        }
      ]
    },
    blast: {
      description: 'The Kamikaze takes anyone along, or nobody',
      meta: { ...LAST_ACT, caller: 'kamikaze', awaits: 'blast' },
      on: { blast: onMove('The Kamikaze has chosen', 'announcing') }
    },
    revenge: {
      description: 'The Wolf avenges the Don',
      meta: { ...LAST_ACT, caller: 'wolf', awaits: 'revenge' },
      on: {
        revenge: onMove('The Wolf has chosen', 'announcing'),
        skipTurn: onMove('The Wolf has left', 'lastActs')
      }
    },
    judging: {
      description: 'Has a side won? Is a new Don or Commissar needed?',
      always: [
        { description: 'A signal has lost the game', guard: 'the game has ended', target: '#over' },
        {
          description: 'The game is decided',
          guard: 'someone has won, or it is a draw',
          target: 'beforeEnd'
        },
        {
          description: 'An heir must be picked',
          guard: 'several Mafiosi could become Don',
          target: 'succession'
        },
        {
          description: 'The only heir succeeds',
          guard: 'only one Mafioso can become Don',
          actions: 'make the last Mafioso the Don'
        },
        {
          description: 'The Vice becomes the Commissar',
          guard: 'the Commissar is dead and the Vice alive',
          target: 'mourning'
        },

        { description: 'The day is over', guard: "today's vote has been held", target: '#dusk' },
        { description: 'The vote is still to come', target: '#day' }
      ]
    },
    beforeEnd: beforeEnd({ expel: onMove('A player has left the game', 'announcing') }),
    succession: {
      description: 'The moderator picks the new Don, in secret',
      meta: {
        name: 'succession',
        phase: 'day',
        awaits: 'succeed',
        prompt: 'pick',
        byLot: true,
        note: word('host.succession')
      },
      on: { succeed: onMove('The heir is chosen', 'judging') }
    },
    mourning: {
      entry: 'make the Vice the Commissar',
      ...announcement(
        { name: 'mourning', phase: 'day', prompt: 'whisper' },
        'The Vice receives the badge, unseen',
        'mourned'
      )
    },
    mourned: announcement(
      { name: 'mourned', phase: 'day', prompt: 'announce', aside: true },
      'The table hears that it has a new Commissar',
      'judging'
    )
  }
};
