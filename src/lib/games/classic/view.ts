import type { PublicView } from '../../engine/ruleSet';
import { card } from './cards';
import type { Names } from './facts';
import { script, stories } from './script';

export const view: PublicView<Names> = {
  script,
  stories,
  card,
  conduct: (seat) => [
    {
      move: { type: 'expel', target: seat, reason: 'left' },
      name: 'conduct.left',
      warning: 'conduct.left.text'
    }
  ],
  votes: ({ step, game }) => (step.name === 'outcome' && game.tally) || {}
};
