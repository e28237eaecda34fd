import { word } from '../../../games/azerbaijani/words';
import { onMove, onMoveIf } from '../parts';
import type { State } from './setup';

const seekingSuspects: State = {
  description: 'Nobody is accused yet',
  initial: 'discussion',
  on: {
    nominate: onMove('A voter names another, or passes', '.firstVote'),
    suspects: [
      onMoveIf('the move names at least one suspect', 'The suspects are named', 'trial'),
      onMove('Nobody is suspected', '#dusk')
    ]
  },
  states: {
    discussion: {
      description: 'Everyone alive may speak',
      meta: {
        name: 'discussion',
        phase: 'day',
        awaits: 'suspects',
        prompt: 'speech',
        timer: 'discussion',
        onward: word('day.toFirstVote'),
        skip: 'day.toSuspects'
      },
      on: { next: { description: 'The talk is over', target: 'firstVote' } }
    },
    firstVote: {
      description: 'Each player votes in turn, and nobody leaves yet',
      meta: {
        name: 'firstVote',
        phase: 'day',
        awaits: 'suspects',
        prompt: 'nominate',
        move: 'nominate'
      },
      always: {
        description: 'The circle is complete',
        guard: 'every voter has named a player or passed',
        target: 'shortlist'
      },
      on: { next: { description: 'The rest are not asked', target: 'shortlist' } }
    },
    shortlist: {
      description: 'The host may change the list',
      meta: { name: 'shortlist', phase: 'day', awaits: 'suspects', prompt: 'shortlist' }
    }
  }
};

const trial: State = {
  description: 'The suspects speak, then all vote',
  initial: 'defence',
  exit: 'start with the first speaker',
  on: { vote: onMove('The hands are counted', '#aftermath') },
  states: {
    defence: {
      description: 'Only the suspects speak, in turn',
      meta: {
        name: 'defence',
        phase: 'day',
        awaits: 'vote',
        prompt: 'speech',
        timer: 'defence',
        inTurn: true,
        onward: word('day.toMainVote')
      },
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
      meta: { name: 'vote', phase: 'day', awaits: 'vote', prompt: 'hands' }
    }
  }
};

export const day: State = {
  id: 'day',
  description: 'The town talks, and votes',
  initial: 'seekingSuspects',
  on: {
    expel: onMove('A player swore an oath, or left the game', 'aftermath'),
    declare: onMove('The host ends the game', '#over'),
    showCard: [
      onMoveIf('the Commissar shows their card', 'The Commissar is now known'),
      onMove('Another player showed their card', 'aftermath')
    ]
  },
  states: { seekingSuspects, trial }
};
