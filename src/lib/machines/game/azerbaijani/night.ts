import type { Caller } from '../../../games/azerbaijani/rules/facts';
import type { MoveType } from '../../../games/azerbaijani/rules/moves';
import { word } from '../../../games/azerbaijani/words';
import { parallelNight } from '../night';
import { announcement, onMove, turnOf } from '../parts';
import type { State } from './setup';

const choosing = (caller: Caller, awaits: MoveType, target: string): State => ({
  description: 'They pick a player, or nobody',
  meta: { ...turnOf(caller), name: 'choose', prompt: 'pick', awaits },
  on: { [awaits]: onMove('The choice is noted for dawn', target) }
});

const answering = (caller: Caller, description: string): State =>
  announcement(
    { ...turnOf(caller), name: 'answer', prompt: 'show', silent: true },
    description,
    'sleeping'
  );

const publishing: State = {
  description: 'They see the card, and tell or keep silent',
  meta: {
    ...turnOf('traitor'),
    name: 'publish',
    awaits: 'publish',
    prompt: 'show',
    silent: true,
    realCard: word('host.realCard'),
    question: word('turn.question'),
    answers: [
      { label: word('turn.keepSilent'), move: { type: 'publish', tell: false } },
      { label: word('turn.tell'), move: { type: 'publish', tell: true } }
    ]
  },
  on: { publish: onMove('The choice is noted for dawn', 'sleeping') }
};

export const night: State = parallelNight<Caller, State>(
  [
    {
      caller: 'clan',
      description: 'After a death in the clan, once the dealt Don is dead',
      states: {
        seeingDon: announcement(
          { ...turnOf('clan'), name: 'answer', prompt: 'show' },
          'They see who their Don is',
          'sleeping'
        )
      }
    },
    {
      caller: 'don',
      description: 'Every night, while more than 3 are alive',
      states: { choosing: choosing('don', 'attack', 'sleeping') }
    },
    {
      caller: 'commissar',
      description: 'Every second night, while more than 4 are alive',
      states: {
        choosing: choosing('commissar', 'shoot', 'learning'),
        learning: answering('commissar', 'They learn if the target is town')
      }
    },
    {
      caller: 'traitor',
      description: 'Every third night, while more than 5 are alive',
      states: {
        choosing: choosing('traitor', 'peek', 'looking'),
        looking: {
          description: 'Is there a card to see?',
          always: [
            {
              description: 'The card is handed over',
              guard: 'the Traitor sees a card',
              target: 'publishing'
            },
            { description: 'They picked the protected player, or nobody', target: 'seeingNothing' }
          ]
        },
        publishing,
        seeingNothing: answering('traitor', 'The ward shows no card')
      }
    },
    {
      caller: 'maniac',
      description: 'Every third night, while more than 5 are alive',
      states: { choosing: choosing('maniac', 'strike', 'sleeping') }
    }
  ],
  'daybreak'
);
