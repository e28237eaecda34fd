import { judge } from '../../rules/azerbaijani/end';
import { crownOnlyHeir, heirs, isMourning, promoteVice } from '../../rules/azerbaijani/titles';
import { announcement, apply, onDecision, when, type Part } from '../parts';

export const aftermath: Part = {
  guards: {
    'the Kamikaze has a last act': when((game) => game.lastActs[0]?.type === 'blast'),
    'the Wolf has a last act': when((game) => game.lastActs[0]?.type === 'revenge'),
    'several Mafiosi could succeed': when((game) => heirs(game).length > 1),
    'one Mafioso is left to succeed': when((game) => heirs(game).length === 1),
    'the Commissar is dead and the Vice alive': when(isMourning)
  },
  actions: {
    'judge the Azerbaijani ending': apply(judge),
    'make him Don': apply(crownOnlyHeir),
    'give the Vice the badge': apply(promoteVice)
  },
  state: {
    id: 'azerbaijani-aftermath',
    description: 'What follows a vote, a dawn or an expulsion',
    initial: 'announcing',
    states: {
      announcing: announcement({ name: 'outcome' }, 'The table hears what happened', 'lastActs'),
      lastActs: {
        id: 'azerbaijani-last-acts',
        description: 'In the order of death',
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
            target: 'judging',
            actions: 'judge the Azerbaijani ending'
          }
        ]
      },
      blast: {
        description: 'The Kamikaze takes anyone along, or nobody',
        meta: { name: 'lastAct', caller: 'kamikaze', awaits: 'blast' },
        on: { blast: onDecision('The Kamikaze has chosen', 'announcing') }
      },
      revenge: {
        description: 'The Wolf avenges the Don',
        meta: { name: 'lastAct', caller: 'wolf', awaits: 'revenge' },
        on: { revenge: onDecision('The Wolf has chosen', 'announcing') }
      },
      judging: {
        description: 'Has a side won? Is a title empty?',
        always: [
          {
            description: 'A side has won, or it is a draw',
            guard: 'the game has ended',
            target: '#azerbaijani-over'
          },
          {
            description: 'An heir must be picked',
            guard: 'several Mafiosi could succeed',
            target: 'succession'
          },
          {
            description: 'The only heir succeeds',
            guard: 'one Mafioso is left to succeed',
            actions: 'make him Don'
          },
          {
            description: 'The badge passes on',
            guard: 'the Commissar is dead and the Vice alive',
            target: 'mourning'
          },
          {
            description: 'The day is over',
            guard: "today's vote has been held",
            target: '#azerbaijani-dusk'
          },
          { description: 'The vote is still to come', target: '#azerbaijani-day' }
        ]
      },
      succession: {
        description: 'The moderator picks the new Don, in secret',
        meta: { name: 'succession', awaits: 'succeed' },
        on: { succeed: onDecision('The heir is chosen', 'judging') }
      },
      mourning: {
        entry: 'give the Vice the badge',
        ...announcement({ name: 'mourning' }, 'The Vice receives the badge, unseen', 'mourned')
      },
      mourned: announcement(
        { name: 'mourned' },
        'The table hears that it has a new Commissar',
        'judging'
      )
    }
  }
};
