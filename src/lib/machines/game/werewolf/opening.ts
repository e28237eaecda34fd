import { word } from '../../../games/werewolf/words';
import { announcement, DUSK, openingDay } from '../parts';
import { rollCall } from '../rollCall';
import type { State } from './setup';

/** The roll call has a short night of its own, because an election or the Angel's vote can come before night 1. */
export const opening: State = {
  description: 'What comes before the first move',
  initial: 'dealt',
  states: {
    dealt: {
      description: 'Does the app know every card?',
      always: [
        {
          description: 'They are real cards',
          guard: 'some cards are still unknown',
          target: 'closingEyes'
        },
        { description: 'Every card is known', target: 'known' }
      ]
    },
    closingEyes: announcement(
      { ...DUSK, name: 'rollCall' },
      'All close their eyes for the roll call',
      'rollCall'
    ),
    rollCall: rollCall('#roll-call-over'),
    openingEyes: {
      id: 'roll-call-over',
      ...announcement(
        { name: 'rollCallOver', phase: 'day', prompt: 'announce' },
        'All open their eyes',
        'known'
      )
    },
    known: {
      description: 'Is there an Innocent?',
      always: [
        { description: 'There is one', guard: 'a card is shown at the start', target: 'innocent' },
        { description: 'There is none', target: 'openingDay' }
      ]
    },
    innocent: {
      entry: "show the Innocent's card",
      ...announcement(
        { name: 'innocent', phase: 'day', prompt: 'announce' },
        "The table sees the Innocent's card",
        'openingDay'
      )
    },
    openingDay: openingDay(word('day.endTalk'), 'beginning'),
    beginning: {
      description: 'Does anything come before night 1?',
      always: [
        {
          description: "An election or the Angel's vote does",
          guard: 'the game opens by day',
          target: '#judging'
        },
        { description: 'Nothing does', target: '#village' }
      ]
    }
  }
};
