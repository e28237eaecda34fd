import { word } from '../../../games/classic/words';
import {
  announcement,
  beforeEnd,
  daybreak,
  dayOfOneVote,
  hostsRulings,
  LAST_WORDS,
  NEWS,
  onMove,
  OUTCOME
} from '../parts';
import type { State } from './setup';

export const dawn: State = {
  description: 'The night takes effect',
  initial: 'breaking',
  states: {
    breaking: {
      description: 'Could anyone have been recruited?',
      always: [
        {
          description: 'Somebody could have',
          guard: 'a recruiter was called tonight',
          target: 'recruits'
        },
        { description: 'Nobody could have', target: 'wedding' }
      ]
    },
    recruits: announcement(
      { name: 'recruits', phase: 'night', prompt: 'whisper', note: word('host.noRecruit') },
      'The Mafia and any recruit learn of it privately',
      'wedding'
    ),
    wedding: {
      description: 'Is there a wedding?',
      always: [
        {
          description: 'There is a wedding',
          guard: 'Cupid paired two players tonight',
          target: 'lovers'
        },
        { description: 'There is no wedding', target: 'daybreak' }
      ]
    },
    lovers: announcement(
      { name: 'lovers', phase: 'night', prompt: 'whisper', unless: 'namesLovers' },
      'The two learn of it privately',
      'daybreak'
    ),
    daybreak: daybreak('news'),
    news: {
      entry: 'resolve the night',
      ...announcement(NEWS, 'All wake, and the news report is opened', '#last-shots')
    }
  }
};

export const day: State = dayOfOneVote(word('day.toVote'), '#last-shots');

export const aftermath: State = {
  description: 'What follows a vote, a dawn or a removal',
  initial: 'announcing',
  states: {
    announcing: announcement(OUTCOME, 'The table hears who is out', 'lastShots'),
    lastShots: {
      id: 'last-shots',
      description: 'In the order of death',
      always: [
        {
          description: 'One of the dead may shoot',
          guard: 'a last shot is left',
          target: 'shooting'
        },
        { description: 'No last shot is left', target: 'judging' }
      ]
    },
    shooting: {
      description: 'They take anyone along, or nobody',
      entry: "show the shooter's card",
      meta: { name: 'lastAct', phase: 'day', prompt: 'pick', awaits: 'blast' },
      on: { blast: onMove('They have chosen', 'announcing') }
    },
    judging: {
      description: 'Has a side won?',
      always: [
        { description: 'A Jester was voted out', guard: 'the game has ended', target: '#over' },
        {
          description: 'The game is decided',
          guard: 'someone has won, or it is a draw',
          target: 'beforeEnd'
        },
        {
          description: 'Those voted out may speak',
          guard: 'last words are owed',
          target: 'lastWords'
        },
        { description: 'The day is over', guard: "today's vote has been held", target: '#village' },
        { description: 'The vote is still to come', target: '#day' }
      ]
    },
    beforeEnd: beforeEnd(hostsRulings('announcing', 'lastShots')),
    lastWords: {
      description: 'Each speaks in turn. A host may leave this out',
      exit: 'reset the speakers',
      meta: { ...LAST_WORDS, tabletOnly: true },
      on: {
        next: [
          {
            description: 'One has spoken',
            guard: 'another is owed last words',
            actions: 'go on to the next speaker'
          },
          { description: 'All have spoken', target: '#village' }
        ]
      }
    }
  }
};
