import { announcement, NEWS, onMove } from '../parts';
import { word } from '../../games/classic/words';
import type { State } from './setup';

export const dawn: State = {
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
    lovers: announcement(
      { name: 'lovers', phase: 'night', prompt: 'whisper', unless: 'namesLovers' },
      'The two learn of it privately',
      'news'
    ),
    news: {
      entry: 'resolve the night',
      ...announcement(NEWS, 'All wake, and the news report is opened', '#judging')
    }
  }
};

export const day: State = {
  description: 'The village talks, and votes',
  initial: 'discussion',
  on: {
    vote: onMove('The hands are counted', 'announcing'),
    expel: onMove('A player has to go', 'announcing')
  },
  states: {
    discussion: {
      description: 'Everyone alive may speak',
      meta: {
        name: 'discussion',
        phase: 'day',
        awaits: 'vote',
        prompt: 'speech',
        timer: 'discussion',
        onward: word('day.toVote')
      },
      on: { next: { description: 'The talk is over', target: 'voting' } }
    },
    voting: {
      description: 'Players may abstain',
      meta: { name: 'vote', phase: 'day', awaits: 'vote', prompt: 'hands' }
    }
  }
};

export const judging: State = {
  id: 'judging',
  description: 'Has a side won?',
  entry: 'judge the ending',
  always: [
    { description: 'A side has won', guard: 'the game has ended', target: 'over' },
    { description: 'The day is over', guard: "today's vote has been held", target: 'village' },
    { description: 'The vote is still to come', target: 'day' }
  ]
};
