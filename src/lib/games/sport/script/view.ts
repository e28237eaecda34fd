import type { Seat } from '../../../engine/game';
import type { PublicView } from '../../../engine/ruleSet';
import type { Key } from '../../../messages/keys';
import { card } from '../rules/cards';
import type { Names, Scene } from '../rules/facts';
import { play } from '../rules/play';
import { ruling, script, stories } from './script';
import { speakerOf } from '../rules/speeches';
import { votedOutOn } from '../rules/votes';
import { word } from '../words';

/** At these steps the nominees have been read out. */
export const VOTING: readonly Names['step'][] = ['nominees', 'vote', 'tieSpeech', 'removeAll'];

/** A game that ends at night begins no new day, but its table still wakes to the next morning. */
export const isLastMorning = ({ step, game }: Pick<Scene, 'step' | 'game'>): boolean =>
  (step.name === 'news' || step.name === 'dyingWords') && game.stage === 'night';

/** On a day with no vote, the last speech ends only as the night is called: until then a removal is today's. */
function endOfSpeech({ step, game }: Scene, target: Seat | null): Key {
  const by = step.name === 'speech' && speakerOf(game);
  if (!by) return word('judge.endSpeech');
  const after = play(game, { type: 'nominate', by, target });
  if (after.stage === 'speeches') return word('judge.nextSpeaker');
  if (after.stage === 'vote') return word('judge.toVote');
  return word(after.reprieve ? 'judge.toNight' : 'judge.loneLeaves');
}

export const view: PublicView<Names> = {
  script,
  stories,
  card,
  endOfSpeech,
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
  round: (scene) => scene.game.round + Number(isLastMorning(scene)),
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
