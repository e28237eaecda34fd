import type { PublicView } from '../../../engine/ruleSet';
import { card } from '../rules/cards';
import type { Names } from '../rules/facts';
import { ruling, script, stories } from './script';
import { speakerOf } from '../rules/speeches';
import { votedOutOn } from '../rules/votes';
import { word } from '../words';

/** At these steps the nominees have been read out. */
export const VOTING: readonly Names['step'][] = ['nominees', 'vote', 'tieSpeech', 'removeAll'];

export const view: PublicView<Names> = {
  script,
  stories,
  card,
  conduct: (seat) => [
    {
      move: { type: 'expel', target: seat, reason: 'foul' },
      name: word('conduct.expel'),
      warning: word('conduct.expel.text')
    },
    {
      move: { type: 'forfeit', by: seat },
      name: word('conduct.forfeit'),
      warning: word('conduct.forfeit.text')
    }
  ],
  floor({ step: { name }, game, speaker }) {
    if (name === 'speech') return speakerOf(game);
    if (name === 'tieSpeech') return game.candidates[speaker] ?? null;
    if (name === 'lastWords') return votedOutOn(game, game.round)[speaker] ?? null;
    return name === 'dyingWords' ? (game.news.at(-1)?.seat ?? null) : null;
  },
  votes: ({ step: { name }, game }) =>
    ((name === 'tieSpeech' || name === 'lastWords') && game.tally) || {},
  accused: ({ step, game }) => (VOTING.includes(step.name) ? game.candidates : []),
  heldUp: (scene) => (scene.game.result ? null : ruling(scene))
};
