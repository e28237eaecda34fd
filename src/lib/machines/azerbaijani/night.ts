import { clanMeets, traitorSawCard } from '../../rules/azerbaijani/night';
import type { Caller } from '../../rules/game';
import type { PickType } from '../../rules/moves';
import { parallelNight } from '../night';
import { announcement, onDecision, when, type Part, type State } from '../parts';

const choosing = (caller: Caller, awaits: PickType, target: string): State => ({
  description: 'They pick a player, or nobody',
  meta: { name: 'choose', caller, awaits },
  on: { [awaits]: onDecision('The choice is noted for dawn', target) }
});

const regions = parallelNight(
  'azerbaijani',
  [
    {
      caller: 'clan',
      description: 'After a death in the clan, once the dealt Don is dead',
      isDue: clanMeets,
      states: {
        seeingDon: announcement(
          { name: 'answer', caller: 'clan' },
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
        learning: announcement(
          { name: 'answer', caller: 'commissar' },
          'They learn if the target is town',
          'sleeping'
        )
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
            { description: 'They picked the ward, or nobody', target: 'seeingNothing' }
          ]
        },
        publishing: {
          description: 'They see the card, and tell or keep silent',
          meta: { name: 'publish', caller: 'traitor', awaits: 'publish' },
          on: { publish: onDecision('The choice is noted for dawn', 'sleeping') }
        },
        seeingNothing: announcement(
          { name: 'answer', caller: 'traitor' },
          'The ward shows no card',
          'sleeping'
        )
      }
    },
    {
      caller: 'maniac',
      description: 'Every third night, while more than 5 are alive',
      states: { choosing: choosing('maniac', 'strike', 'sleeping') }
    }
  ],
  'dawn'
);

export const night: Part = {
  ...regions,
  guards: { ...regions.guards, 'the Traitor sees a card': when(traitorSawCard) }
};
