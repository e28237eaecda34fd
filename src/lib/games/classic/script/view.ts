import { removalsOf } from '../../../engine/common/expel';
import type { PublicView } from '../../../engine/ruleSet';
import { card } from '../rules/cards';
import { shooter } from '../rules/deaths';
import { CAUSES, type Names } from '../rules/facts';
import { word } from '../words';
import { script, stories } from './script';
import { nightsDead, owedLastWords, speakers } from './speakers';

/** The news does not say who killed those who were found dead. */
const UNTOLD: readonly Names['cause'][] = ['maniac', 'killed', 'backfire', 'poison'];

export const view: PublicView<Names> = {
  script,
  stories,
  card,
  speakers,
  nightsDead,
  cause: (cause) => (UNTOLD.includes(cause) ? word('cause.found') : CAUSES[cause]),
  conduct: (seat) =>
    removalsOf(seat, { foul: word('conduct.foul'), warning: word('conduct.expel.text') }),
  floor({ step: { name }, game, speaker }) {
    if (name === 'lastWords') return owedLastWords(game)[speaker] ?? null;
    return name === 'lastAct' ? shooter(game) : null;
  },
  accused: ({ game }) => game.tied ?? [],
  votes: ({ step, latest }) =>
    step.name === 'outcome' && latest?.type === 'vote' ? latest.tally : {}
};
