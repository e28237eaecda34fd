import { word } from '../../../games/sport/words';
import { announcement, onMove } from '../parts';
import type { State } from './setup';

const nextSpeaker = {
  description: 'The next speaker has the floor',
  actions: 'give the next speaker the floor'
} as const;

const voting: State = {
  description: 'Everyone votes once, in the order of nomination',
  initial: 'reading',
  always: {
    description: 'A player is removed',
    guard: 'a removal has cancelled the vote',
    target: '#dusk'
  },
  states: {
    reading: announcement(
      { name: 'nominees', phase: 'day', prompt: 'announce', aside: true },
      'The nominees are read out',
      'counting'
    ),
    counting: {
      description: 'Votes not cast go to the last nominee',
      meta: { name: 'vote', phase: 'day', awaits: 'vote', prompt: 'hands', tie: word('judge.tie') },
      on: { vote: onMove('The hands are counted', 'counted') }
    },
    counted: {
      description: 'Is the vote tied?',
      entry: 'start with the first speaker',
      always: [
        { description: 'A new tie', guard: 'a vote is due', target: 'tieSpeech' },
        {
          description: 'The same tie',
          guard: 'the same players are tied again',
          target: 'removingAll'
        },
        { description: 'The vote is decided', target: '#verdict' }
      ]
    },
    tieSpeech: {
      description: 'Each tied player has 30 seconds',
      meta: { name: 'tieSpeech', phase: 'day', prompt: 'soloSpeech' },
      on: {
        next: [
          { ...nextSpeaker, guard: 'another tied player has yet to speak' },
          { description: 'The table votes again', target: 'counting' }
        ]
      }
    },
    removingAll: {
      description: 'If more than half agree, all the tied players leave',
      meta: { name: 'removeAll', phase: 'day', awaits: 'removeAll', prompt: 'poll' },
      on: { removeAll: onMove('The hands are counted', '#verdict') }
    }
  }
};

export const day: State = {
  id: 'day',
  description: 'Each player speaks, and then the table votes',
  initial: 'speech',
  states: {
    speech: {
      description: 'Each player speaks for a minute, unless fouls have cost them the speech',
      meta: { name: 'speech', phase: 'day', awaits: 'nominate', prompt: 'soloSpeech' },
      on: { nominate: onMove('The speaker nominates a player, or nobody') },
      always: [
        { description: 'Two or more are nominated', guard: 'a vote is due', target: 'voting' },
        {
          description: 'There is no vote',
          guard: 'every living player has spoken',
          target: 'verdict'
        }
      ]
    },
    voting,
    verdict: {
      id: 'verdict',
      description: 'Does anyone leave?',
      entry: 'start with the first speaker',
      always: [
        {
          description: 'A player lost the vote, or was the only nominee',
          guard: 'a player was voted out today',
          target: 'lastWords'
        },
        { description: 'All stay', target: '#dusk' }
      ]
    },
    lastWords: {
      description: 'Each player who leaves has a minute, even if the game is decided',
      meta: { name: 'lastWords', phase: 'day', prompt: 'soloSpeech' },
      on: {
        next: [
          { ...nextSpeaker, guard: 'another voted-out player has yet to speak' },
          { description: 'A side has won', guard: 'the game has ended', target: '#over' },
          { description: 'The night is called', target: '#dusk' }
        ]
      }
    }
  }
};

export const dawn: State = {
  description: 'The table hears of the shot',
  entry: 'begin the next day',
  initial: 'news',
  states: {
    news: {
      description: 'All wake',
      meta: { name: 'news', phase: 'day', prompt: 'announce' },
      on: {
        next: [
          {
            description: 'The shot hit',
            guard: 'a player was shot last night',
            target: 'lastWords'
          },
          { description: 'It missed', target: 'judging' }
        ]
      }
    },
    lastWords: announcement(
      { name: 'dyingWords', phase: 'day', prompt: 'soloSpeech' },
      'The victim has a minute',
      'judging'
    ),
    judging: {
      description: 'Does the game go on?',
      always: [
        { description: 'A win, or a draw', guard: 'the game has ended', target: '#over' },
        { description: 'The speeches begin', target: '#day' }
      ]
    }
  }
};
