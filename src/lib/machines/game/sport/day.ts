import { word } from '../../../games/sport/words';
import { announcement, onMove } from '../parts';
import type { State } from './setup';

const nextSpeaker = {
  description: 'The next has the floor',
  actions: 'give the next the floor'
} as const;

const voting: State = {
  description: 'Everyone votes once, in the order of nomination',
  initial: 'reading',
  always: { description: 'A player is removed', guard: 'the vote is cancelled', target: '#dusk' },
  states: {
    reading: announcement(
      { name: 'nominees', phase: 'day', prompt: 'announce', aside: true },
      'The nominees are read out',
      'counting'
    ),
    counting: {
      description: 'Whoever has not voted counts against the last',
      meta: { name: 'vote', phase: 'day', awaits: 'vote', prompt: 'hands', tie: word('judge.tie') },
      on: { vote: onMove('The hands are counted', 'counted') }
    },
    counted: {
      description: 'What has the count come to?',
      entry: 'clear the floor',
      always: [
        { description: 'A new tie', guard: 'a vote is due', target: 'tieSpeech' },
        {
          description: 'The same tie',
          guard: 'the same players are tied again',
          target: 'removingAll'
        },
        { description: 'It is decided', target: '#verdict' }
      ]
    },
    tieSpeech: {
      description: 'Each tied player has 30 seconds',
      meta: { name: 'tieSpeech', phase: 'day', prompt: 'floor' },
      on: {
        next: [
          { ...nextSpeaker, guard: 'another tied player has yet to speak' },
          { description: 'The table votes again', target: 'counting' }
        ]
      }
    },
    removingAll: {
      description: 'More than half the hands remove them all',
      meta: { name: 'removeAll', phase: 'day', awaits: 'removeAll', prompt: 'poll' },
      on: { removeAll: onMove('The hands are counted', '#verdict') }
    }
  }
};

export const day: State = {
  id: 'day',
  description: 'A speech each, and then the vote',
  initial: 'speech',
  states: {
    speech: {
      description: 'A minute each, clockwise, unless fouls have cost it',
      meta: { name: 'speech', phase: 'day', awaits: 'nominate', prompt: 'floor' },
      on: { nominate: onMove('They name a player, or nobody') },
      always: [
        { description: 'Two or more are nominated', guard: 'a vote is due', target: 'voting' },
        { description: 'There is no vote', guard: 'everyone has spoken', target: 'verdict' }
      ]
    },
    voting,
    verdict: {
      id: 'verdict',
      description: 'Does anyone leave?',
      entry: 'clear the floor',
      always: [
        {
          description: 'By the vote, or as the lone nominee',
          guard: 'somebody is voted out',
          target: 'lastWords'
        },
        { description: 'All stay', target: '#dusk' }
      ]
    },
    lastWords: {
      description: 'A minute each, even if the game is decided',
      meta: { name: 'lastWords', phase: 'day', prompt: 'floor' },
      on: {
        next: [
          { ...nextSpeaker, guard: 'another leaver has yet to speak' },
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
          { description: 'The shot hit', guard: 'somebody was shot', target: 'lastWords' },
          { description: 'It missed', target: 'judging' }
        ]
      }
    },
    lastWords: announcement(
      { name: 'dyingWords', phase: 'day', prompt: 'floor' },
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
