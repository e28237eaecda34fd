// One state for each thing that a step can ask of the table. The active one decides what a tap means.
// cover.ts puts these states inside `playing`, so a paused game takes no tap.
import { TASKS, type Task } from '../../flow/task';
import { table } from './setup';

import * as round from './round';
import * as taps from './taps';
import * as telling from './telling';

export const guards = { ...taps.guards, ...round.guards, ...telling.guards };
export const actions = { ...taps.actions, ...round.actions, ...telling.actions };
export const delays = round.delays;

const chart = table.extend({ guards, actions, delays });

/** A task's state is left as soon as the step on screen asks for something else. */
const until = (task: Task) =>
  ({
    description: 'The step has changed',
    guard: { type: 'the step no longer asks for', params: { task } },
    target: '#choosingTask'
  }) as const;

const onSeat = <const Action extends string>(description: string, actions: Action) =>
  ({ description, guard: 'the seat can be picked', actions }) as const;

const finishesPick = {
  description: "A host's pick needs no confirmation",
  guard: "the tap finishes a host's night pick",
  actions: 'make the move that the tap finishes'
} as const;

const picking = chart.createStateConfig({
  description: 'A role or a speaker picks players',
  always: until('picking'),
  on: {
    tapSeat: [
      {
        description: 'No pick is on the screen',
        guard: 'the step is hidden from the host',
        actions: "open the seat's menu"
      },
      finishesPick,
      onSeat('The pick waits to be confirmed', 'select or deselect the seat')
    ],
    tapNobody: [
      finishesPick,
      { description: 'Picking nobody waits to be confirmed', actions: 'select nobody' }
    ],
    tapRibbon: {
      description: 'One of a pair is picked again',
      actions: 'clear the pick on the ribbon'
    },
    tapOtherChoice: {
      description: "The role's other choice, such as a cure, is tapped",
      actions: 'turn the other choice on or off'
    },
    confirm: { description: 'The pick is confirmed', actions: 'make the selected move' },
    drawLots: { description: 'The app picks', actions: 'make the move by lot' },
    timeUp: { description: 'The turn is over', actions: 'make the selected move, or pick nobody' }
  }
});

const toCorrection = {
  description: 'A vote was entered wrongly',
  guard: 'that player has voted',
  target: 'correctingVote',
  actions: 'start correcting that vote'
} as const;
const corrected = { target: '#choosingTask', actions: 'correct the vote' } as const;
const uncorrected = { target: '#choosingTask' } as const;

const correctingVote = chart.createStateConfig({
  description: 'One voter names somebody else, and the later votes stay',
  on: {
    tapSeat: {
      ...corrected,
      description: 'They meant this player',
      guard: 'the seat can be picked'
    },
    tapNobody: { ...corrected, description: 'They meant to pass' },
    tapVoter: [
      {
        ...uncorrected,
        description: 'The vote was right after all',
        guard: 'their vote is the one being corrected'
      },
      { ...toCorrection, target: undefined }
    ],
    close: { ...uncorrected, description: 'The vote was right after all' },
    shown: {
      ...uncorrected,
      description: 'The game has gone on',
      guard: 'the game has left a step'
    }
  }
});

const countingHands = chart.createStateConfig({
  description: 'The hands against each player are counted',
  always: until('countingHands'),
  on: {
    tapSeat: onSeat('The hands against this player are counted next', 'count this player next'),
    countHands: {
      description: 'The number of hands is entered',
      actions: 'enter the number of hands'
    },
    tapDoubleVote: {
      description: 'The vote that counts twice was entered wrongly',
      actions: 'ask for the vote that counts twice'
    },
    recount: { description: 'The count starts again', actions: 'clear the count' },
    confirm: [
      {
        description: 'One of the hands may count twice',
        guard: 'the vote that counts twice is not known',
        actions: 'ask for the vote that counts twice'
      },
      {
        description: 'In this game the dead may not speak',
        guard: 'last words come before the verdict',
        actions: 'give the last words'
      },
      { description: 'The count is confirmed', actions: 'record the vote' }
    ]
  }
});

const undo = {
  description: 'Undo is tapped',
  guard: 'there is something to undo',
  actions: 'undo the last change'
} as const;

const atTheSeats = chart.createStateConfig({
  description: 'These taps mean the same at every step',
  initial: 'announcing',
  on: {
    next: { description: 'The step is over', actions: 'go to the next speaker or step' },
    back: {
      description: 'The last step was left too soon',
      guard: 'there is a step to go back to',
      actions: 'go back a speaker or step'
    },
    undo,
    redo: {
      description: 'Redo is tapped',
      guard: 'there is something to redo',
      actions: 'redo the change'
    },
    tapSeat: { description: 'The step has no use for this seat', actions: "open the seat's menu" },
    move: {
      description: 'A move is chosen from a menu',
      guard: 'the move is legal now',
      actions: 'make the move'
    },
    giveFoul: {
      description: 'A judge gives a foul',
      guard: 'the seat can be given a foul',
      actions: 'record the foul'
    },
    setWarnings: { description: 'A warning is given or taken back', actions: 'set the warnings' },
    swapChairs: {
      description: "Two players sat in each other's chairs",
      guard: 'the game holds with the chairs swapped',
      actions: 'swap the chairs'
    },
    swapCards: {
      description: 'Two real cards were entered the wrong way round',
      actions: 'swap the cards'
    }
  },
  states: {
    announcing: { description: 'The table listens, or watches', always: until('announcing') },
    looking: {
      description: 'Each player takes a private look',
      always: until('looking'),
      on: {
        tapSeat: onSeat('A player taps their own name', "start the player's look"),
        dealAgain: { description: 'The wrong person saw a card', actions: 'shuffle the cards' },
        ready: [
          {
            description: 'The cards are dealt',
            guard: 'the voice will be needed tonight',
            actions: 'start the sound check'
          },
          { description: 'Everyone has looked', actions: 'go to the next speaker or step' }
        ]
      }
    },
    sendingToSleep: {
      description: 'A host has taken over a night, and eyes are open',
      always: until('sendingToSleep'),
      on: {
        eyesClosed: {
          description: 'The night can go on',
          actions: 'remember that all eyes are closed'
        }
      }
    },
    callingLeavers: {
      description: 'Those who are called have left, and the call takes its time all the same',
      always: until('callingLeavers'),
      on: {
        tapSeat: onSeat('The tap shows, as for a dead role', 'select or deselect the seat'),
        timeUp: {
          description: 'The move is saved now, or the write would make the turn longer',
          guard: 'the step waits for a move',
          actions: 'make the move of nobody'
        },
        next: {
          description: 'The call is over',
          guard: 'the step waits for a move',
          actions: 'end the turn with nobody picked'
        }
      }
    },
    picking,
    deciding: {
      description: 'A role is shown a secret, and may have to decide on it',
      always: until('deciding'),
      on: {
        tapAnswer: { description: 'They have decided', actions: 'make the move of that answer' }
      }
    },
    talking: {
      description: 'One player speaks, or everyone may',
      always: until('talking'),
      on: {
        endSpeeches: { description: 'Everyone may speak now', actions: 'end the speeches' },
        skip: { description: 'The first vote is left out', actions: 'skip to the move' }
      }
    },
    nominating: {
      description: 'Each player in turn names another',
      always: until('nominating'),
      on: {
        tapSeat: onSeat('They name this player', 'record the nomination'),
        tapNobody: { description: 'They pass', actions: 'record the nomination' },
        tapVoter: toCorrection
      }
    },
    listingSuspects: {
      description: 'The list of suspects can be changed',
      always: until('listingSuspects'),
      on: {
        tapSeat: onSeat('The list changes', 'add or remove the suspect'),
        confirm: { description: 'The list is confirmed', actions: 'record the suspects' },
        tapVoter: toCorrection
      }
    },
    correctingVote,
    countingHands,
    askingDoubleVote: {
      description: 'The voter whose hand counts twice says whom it was against',
      always: until('askingDoubleVote'),
      on: {
        tapSeat: onSeat('It was against this player', 'set the vote that counts twice'),
        tapNobody: { description: 'They did not vote', actions: 'set the vote that counts twice' }
      }
    },
    countingMotion: {
      description: 'There is one show of hands, for a motion',
      always: until('countingMotion'),
      on: {
        countMotion: {
          description: 'The number of hands is entered',
          actions: 'record the hands for the motion'
        }
      }
    },
    hearingLastWords: {
      description: 'The vote is counted, and waits for last words',
      always: until('hearingLastWords'),
      on: {
        confirm: { description: 'They have spoken', actions: 'record the vote' },
        move: { description: 'The move is refused', guard: 'the move would reopen the vote' }
      }
    }
  }
});

const toTask = (task: Task, target = `atTheSeats.${task}`) =>
  ({
    description: 'The step asks for this task',
    guard: { type: 'the step asks for', params: { task } },
    target
  }) as const;

export const states = chart.createStateConfig({
  description: 'What the step on screen asks of the table',
  initial: 'choosingTask',
  states: {
    choosingTask: {
      id: 'choosingTask',
      description: 'Which task does the step ask for?',
      entry: 'stop correcting a vote',
      always: TASKS.map((task) =>
        task === 'passingRound' || task === 'tellingCards' ? toTask(task, task) : toTask(task)
      )
    },
    atTheSeats,
    tellingCards: { ...telling.states, always: until('tellingCards') },
    passingRound: {
      ...round.states,
      always: until('passingRound'),
      on: { ...round.states.on, undo }
    }
  }
});
