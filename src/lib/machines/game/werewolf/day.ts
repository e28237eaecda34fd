import { word } from '../../../games/werewolf/words';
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
import { gatheringOf } from './night';
import type { State } from './setup';

export const dawn: State = {
  description: 'The night takes effect',
  initial: 'ending',
  states: {
    ending: {
      description: 'Did the lovers have a turn tonight?',
      always: [
        { description: 'They did', guard: 'the lovers were called tonight', target: 'lateLovers' },
        { description: 'They did not', target: 'breaking' }
      ]
    },
    lateLovers: announcement(
      { ...gatheringOf('lovers'), part: 'late', onlyIfMissed: true },
      'A host who took over after their turn touches the lovers now',
      'breaking'
    ),
    breaking: {
      description: 'Could anyone have private news?',
      always: [
        {
          description: 'Somebody could have been bitten',
          guard: 'the Wolf Father was called tonight',
          target: 'newWolves'
        },
        {
          description: 'Somebody could have other news',
          guard: 'the night could have brought private news',
          target: 'looking'
        },
        { description: 'Nobody could have', target: 'daybreak' }
      ]
    },
    newWolves: announcement(
      {
        name: 'newWolves',
        phase: 'night',
        prompt: 'whisper',
        hostOnly: true,
        note: word('host.nobodyToTouch')
      },
      'A host touches the wolves, if there is a new one',
      'looking'
    ),
    looking: announcement(
      { name: 'look', phase: 'night', prompt: 'whisper', tabletOnly: true },
      'With no host, everyone takes a private look',
      'daybreak'
    ),
    daybreak: daybreak('news'),
    news: {
      entry: 'resolve the night',
      ...announcement(NEWS, 'All wake, and the news report is opened', '#last-shots')
    }
  }
};

export const day: State = dayOfOneVote(word('day.toVote'), '#judging');

const OPEN_PICK = { phase: 'day', prompt: 'pick' } as const;
const LAST_ACT = { ...OPEN_PICK, name: 'lastAct', awaits: 'act', nobody: 'pick.nobody' } as const;

export const aftermath: State = {
  description: 'What follows a dawn, a vote or any other death',
  initial: 'announcing',
  states: {
    announcing: announcement(OUTCOME, 'The table hears what came of it', 'lastShots'),
    lastShots: {
      id: 'last-shots',
      description: 'The Hunter shoots before the end is checked',
      always: [
        {
          description: 'The Hunter is dead',
          guard: 'the Hunter has yet to shoot',
          target: 'shooting'
        },
        { description: 'No shot is left', target: 'judging' }
      ]
    },
    shooting: {
      description: 'The Hunter shoots anyone, or nobody',
      entry: 'show the card of the last act',
      meta: { ...LAST_ACT, caller: 'hunter', confirm: word('pick.hunter') },
      on: { act: onMove('They have chosen', 'announcing') }
    },
    judging: {
      id: 'judging',
      description: 'What comes next?',
      always: [
        {
          description: 'The game is decided',
          guard: 'someone has won, or it is a draw',
          target: 'beforeEnd'
        },
        {
          description: 'The badge needs an heir',
          guard: 'the Sheriff is dead',
          target: 'namingHeir'
        },
        {
          description: 'The Scapegoat has died of a tie',
          guard: 'the Scapegoat has yet to bar voters',
          target: 'barring'
        },
        {
          description: 'It is time for the election',
          guard: 'a Sheriff is to be elected',
          target: 'electing'
        },
        {
          description: 'The vote was tied',
          guard: 'the Sheriff must settle a tie',
          target: 'settling'
        },
        {
          description: 'The vote comes next',
          guard: "today's vote is still to come",
          target: 'gatheringVoters'
        },
        { description: 'The day is over', target: '#evening' }
      ]
    },
    beforeEnd: beforeEnd(hostsRulings('announcing', 'judging')),
    namingHeir: {
      description: 'The dead Sheriff names an heir',
      meta: { ...OPEN_PICK, name: 'heir', awaits: 'elect' },
      on: {
        elect: onMove('They have chosen', 'announcing'),
        skipTurn: onMove('They have left, so there is no Sheriff', 'announcing')
      }
    },
    barring: {
      description: 'The Scapegoat names who may not vote tomorrow',
      meta: { ...LAST_ACT, caller: 'scapegoat', upTo: 30, confirm: word('pick.scapegoat') },
      on: { act: onMove('They have chosen', 'announcing') }
    },
    electing: {
      description: 'The table elects its Sheriff as it likes',
      meta: { ...OPEN_PICK, name: 'elect', awaits: 'elect' },
      on: { elect: onMove('The Sheriff is chosen', 'announcing') }
    },
    settling: {
      description: 'The Sheriff picks one of the tied',
      meta: { ...OPEN_PICK, name: 'settle', awaits: 'settle' },
      on: {
        settle: onMove('They have chosen', 'announcing'),
        skipTurn: onMove('They have left, so the table votes again', 'announcing')
      }
    },
    gatheringVoters: {
      description: 'May anyone vote today?',
      always: [
        { description: 'All are barred', guard: 'nobody may vote', target: 'noVote' },
        { description: 'Somebody may', target: '#day' }
      ]
    },
    noVote: {
      entry: 'go without a vote',
      ...announcement(
        { name: 'noVote', phase: 'day', prompt: 'announce' },
        'The day has no vote',
        '#evening'
      )
    }
  }
};

export const evening: State = {
  id: 'evening',
  description: 'What comes between the vote and the night',
  initial: 'ending',
  states: {
    ending: {
      description: 'Was anyone voted out?',
      always: [
        { description: 'They may speak', guard: 'last words are owed', target: 'lastWords' },
        { description: 'Nobody is owed last words', target: 'darkening' }
      ]
    },
    lastWords: announcement(
      { ...LAST_WORDS, tabletOnly: true },
      'They speak. A host may leave this out',
      'darkening'
    ),
    darkening: {
      description: 'Is anything left of the day?',
      always: [
        {
          description: 'A wolf dies',
          guard: "a wolf has the Knight's rust",
          actions: 'let the rust kill',
          target: 'rusting'
        },
        {
          description: 'A Wild Child must know before the wolves wake',
          guard: "a Wild Child's model could have died",
          target: 'wildChild'
        },
        { description: 'Nothing is left', target: '#village' }
      ]
    },
    rusting: announcement(
      { ...OUTCOME, part: 'rust' },
      'The table hears who has died of the rust',
      '#last-shots'
    ),
    wildChild: announcement(
      { name: 'wildChild', phase: 'day', prompt: 'whisper', note: word('host.nobodyToTouch') },
      'A Wild Child whose model has died learns of it privately',
      '#village'
    )
  }
};
