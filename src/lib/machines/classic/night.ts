import { awake } from '../../rules/classic/night';
import type { Role } from '../../rules/game';
import type { DecisionType } from '../../rules/moves';
import { parallelNight } from '../night';
import { announcement, onDecision, when, type Part, type State } from '../parts';

function choosing(
  caller: Role,
  awaits: DecisionType,
  ...instead: DecisionType[]
): Record<string, State> {
  const moves = [awaits, ...instead].map((type) => [
    type,
    onDecision('The choice is noted for dawn', 'chosen')
  ]);
  return {
    choosing: {
      description: 'They wake together, and make one choice',
      meta: { name: 'choose', caller, awaits, timed: true },
      on: Object.fromEntries(moves)
    },
    chosen: announcement(
      { name: 'answer', caller, timed: true },
      'They see any answer, and wait out the turn',
      'sleeping'
    )
  };
}

/** For a role that can be dead without the table knowing. */
const choosingIfAlive = (caller: Role, awaits: DecisionType): Record<string, State> => ({
  waking: {
    description: 'Is anyone there to wake?',
    always: [
      { description: 'They wake', guard: `some ${caller} is alive`, target: 'choosing' },
      { description: 'Nobody wakes', target: 'pretending' }
    ]
  },
  ...choosing(caller, awaits),
  pretending: announcement(
    { name: 'pretend', caller, timed: true },
    'Secretly dead: called all the same, for as long',
    'sleeping'
  )
});

const regions = parallelNight(
  'classic',
  [
    {
      caller: 'mafia',
      description: 'Every night',
      isDue: 'always',
      states: choosing('mafia', 'attack', 'catch')
    },
    {
      caller: 'doctor',
      description: 'Until all its cards are shown',
      states: choosingIfAlive('doctor', 'save')
    },
    {
      caller: 'officer',
      description: 'Until all its cards are shown',
      states: choosingIfAlive('officer', 'investigate')
    },
    { caller: 'cupid', description: 'On night 1 only', states: choosing('cupid', 'pair') }
  ],
  'dawn'
);

export const night: Part = {
  ...regions,
  guards: {
    ...regions.guards,
    'some doctor is alive': when((game) => awake(game, 'doctor').length > 0),
    'some officer is alive': when((game) => awake(game, 'officer').length > 0)
  }
};
