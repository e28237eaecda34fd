import { idsOf } from '../../../engine/cards';
import { removalsOf } from '../../../engine/common/expel';
import type { Seat } from '../../../engine/game';
import type { PublicView } from '../../../engine/ruleSet';
import { isAlive } from '../../../engine/table';
import { card } from '../roles/cards';
import { lastActNow } from '../rules/deaths';
import { CAUSES, type Names, type Scene } from '../rules/facts';
import { addedVotes, mayVote } from '../rules/vote';
import { word } from '../words';
import { script, stories } from './script';
import { inVillageWords } from './villageWords';
import { lastingTitles } from './secrets';
import { lastSpeaker, nightsDead, speakers } from './speakers';

function floor({ step: { name }, game }: Scene): Seat | null {
  if (name === 'lastWords') return lastSpeaker(game);
  if (name === 'lastAct') return lastActNow(game)?.seat ?? null;
  return name === 'heir' || name === 'settle' ? game.sheriff : null;
}

/** The Raven's pick is a secret until the news tells it, and lovers and new wolves are until the cards turn over. */
function titles({ game, step }: Scene, seat: Seat): Names['title'][] {
  if (step.prompt === 'cards') return lastingTitles(game, seat);
  const isTold = game.news.some(({ kind, night }) => kind === 'raven' && night === game.round);
  const nextVote = game.round + (game.tally ? 1 : 0);
  const holds = {
    sheriff: game.sheriff === seat && !game.result,
    noVote: isAlive(game, seat) && !mayVote(game, seat, nextVote),
    raven: isTold && !game.tally && addedVotes(game).some((added) => added.seat === seat)
  };
  return idsOf(holds).filter((title) => holds[title]);
}

export const view: PublicView<Names> = {
  script: (scene, telling) => script(scene, telling).map(inVillageWords),
  stories,
  card,
  titles,
  speakers,
  nightsDead,
  floor,
  // The morning never says whether it was the wolves or the poison.
  cause: (cause) =>
    cause === 'wolves' || cause === 'poison' ? word('cause.found') : CAUSES[cause],
  conduct: (seat) =>
    removalsOf(seat, { foul: word('conduct.foul'), warning: word('conduct.expel.text') }),
  accused: ({ game }) => game.tie?.seats ?? [],
  votes: ({ step, latest, game }) =>
    (latest?.type === 'vote' && ['outcome', 'settle'].includes(step.name) && game.lastCount) || {}
};
