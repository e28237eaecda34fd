import type { Caller } from '../../../games/sport/rules/facts';
import { word } from '../../../games/sport/words';
import { announcement, DUSK, onMove, sleeping, turnOf } from '../parts';
import type { State } from './setup';

const entering = (role: Caller, target: string): State => ({
  description: 'The judge taps who drew this card',
  meta: { ...turnOf(role), name: 'identify', prompt: 'pick', awaits: 'identify' },
  on: { identify: onMove('The judge has seen it', target) }
});

const signalling = (role: Caller, target: string): State =>
  announcement(
    { ...turnOf(role), name: 'signal', prompt: 'watch' },
    'They show the judge who they are',
    target
  );

export const introduction: State = {
  description: 'Night 0: the blacks plan, and no move is made',
  initial: 'dusk',
  states: {
    dusk: announcement(DUSK, 'All close their eyes', 'cards'),
    cards: {
      description: 'Real cards are entered in four taps',
      initial: 'asking',
      states: {
        asking: {
          description: 'Does the judge know the cards?',
          always: [
            {
              description: 'The cards are real ones',
              guard: 'some cards are still unknown',
              target: 'don'
            },
            { description: 'The tablet dealt the cards', target: '#planning' }
          ]
        },
        don: entering('don', 'mafia'),
        mafia: entering('mafia', 'sheriff'),
        sheriff: entering('sheriff', '#planning')
      }
    },
    planning: {
      id: 'planning',
      ...announcement(
        { ...turnOf('mafia'), name: 'planning', prompt: 'watch' },
        'The blacks have a minute to plan their shots',
        'blacksSleep'
      )
    },
    blacksSleep: sleeping('mafia', 'don'),
    don: signalling('don', 'donSleeps'),
    donSleeps: sleeping('don', 'sheriff'),
    sheriff: signalling('sheriff', 'sheriffSleeps'),
    sheriffSleeps: sleeping('sheriff', 'settling'),
    settling: announcement(
      {
        name: 'settling',
        phase: 'night',
        eyes: 'closed',
        prompt: 'watch',
        note: word('judge.settling')
      },
      'All have 40 seconds to settle',
      'morning'
    ),
    morning: {
      entry: 'begin the next day',
      ...announcement(
        { name: 'morning', phase: 'day', prompt: 'announce', goesOnAfter: 0, aside: true },
        'All open their eyes',
        '#day'
      )
    }
  }
};
