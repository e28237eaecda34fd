import { judge } from '../../rules/classic/deaths';
import { dawn, newLovers } from '../../rules/classic/night';
import { announcement, apply, onDecision, resolve, when, type Part } from '../parts';

export const daybreak: Part = {
  guards: { 'Cupid paired two players tonight': when((game) => newLovers(game).length > 0) },
  actions: { 'resolve the Classic night': resolve(dawn) },
  state: {
    description: 'The night takes effect',
    initial: 'breaking',
    states: {
      breaking: {
        description: 'Is there a wedding?',
        always: [
          {
            description: 'There is a wedding',
            guard: 'Cupid paired two players tonight',
            target: 'lovers'
          },
          { description: 'There is no wedding', target: 'news' }
        ]
      },
      lovers: announcement({ name: 'lovers' }, 'The two learn of it privately', 'news'),
      news: {
        entry: 'resolve the Classic night',
        ...announcement(
          { name: 'news' },
          'All wake, and the news report is opened',
          '#classic-judging'
        )
      }
    }
  }
};

export const day: Part = {
  state: {
    description: 'The village talks, and votes',
    initial: 'discussion',
    on: {
      vote: onDecision('The hands are counted', 'announcing'),
      expel: onDecision('A player has to go', 'announcing')
    },
    states: {
      discussion: {
        description: 'Everyone alive may speak',
        meta: { name: 'discussion', awaits: 'vote' },
        on: { next: { description: 'The talk is over', target: 'voting' } }
      },
      voting: { description: 'Players may abstain', meta: { name: 'vote', awaits: 'vote' } }
    }
  }
};

export const judging: Part = {
  actions: { 'judge the Classic ending': apply(judge) },
  state: {
    id: 'classic-judging',
    description: 'Has a side won?',
    entry: 'judge the Classic ending',
    always: [
      { description: 'A side has won', guard: 'the game has ended', target: 'over' },
      { description: 'The day is over', guard: "today's vote has been held", target: 'village' },
      { description: 'The vote is still to come', target: 'day' }
    ]
  }
};
