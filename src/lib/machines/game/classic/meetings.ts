// The meetings, which open the first night. They call one role at a time.
import { announcement } from '../parts';
import { IN_LINE, sleepingInLine } from '../rollCall';
import type { State } from './setup';

export const meetings: State = {
  id: 'meetings',
  description: 'On night 1, partners see one another',
  entry: 'line up the meetings',
  initial: 'asking',
  states: {
    asking: {
      description: 'Is a meeting due?',
      always: [
        { description: 'The next are called', guard: 'some have yet to meet', target: 'meeting' },
        { description: 'No meeting is left', target: '#night' }
      ]
    },
    meeting: announcement(
      { ...IN_LINE, name: 'meet', prompt: 'meet', goesOnAfter: 10 },
      'Their eyes are open',
      'sleeping'
    ),
    sleeping: sleepingInLine()
  }
};
