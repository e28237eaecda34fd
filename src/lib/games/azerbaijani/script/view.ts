import type { PublicView } from '../../../engine/ruleSet';
import { card } from '../rules/cards';
import { mayShowCard } from '../rules/day';
import type { Names } from '../rules/facts';
import { about, script, stories } from './script';
import { firstVoteTally, nextVoter, proposedSuspects, votingOrder } from '../rules/votes';
import { word } from '../words';

/** At these steps a dead Don or Commissar may yet be replaced, so the coming nights are not known. */
const UNSETTLED: readonly Names['step'][] = [
  'daybreak',
  'news',
  'outcome',
  'lastAct',
  'succession',
  'winners',
  'cards'
];
const SEEKING_SUSPECTS: readonly Names['step'][] = ['firstVote', 'shortlist', 'defence'];

export const view: PublicView<Names> = {
  script,
  stories,
  card,
  proposed: proposedSuspects,
  speakers: votingOrder,
  deadAreSilent: true,
  namings: ({ step: { name }, game }) =>
    name === 'firstVote' || name === 'shortlist'
      ? game.nominations.map(({ by, target }) => ({ type: 'nominate', by, target }))
      : [],
  conduct: (seat) => [
    {
      move: { type: 'showCard', by: seat },
      name: word('conduct.showCard'),
      warning: word('conduct.showCard.text')
    },
    {
      move: { type: 'expel', target: seat, reason: 'oath' },
      name: word('conduct.oath'),
      warning: word('conduct.oath.text')
    },
    {
      move: { type: 'expel', target: seat, reason: 'left' },
      name: 'conduct.left',
      warning: 'conduct.left.text'
    },
    {
      move: { type: 'signal', by: seat },
      name: word('conduct.signal'),
      warning: word('conduct.signal.text')
    }
  ],
  floor({ step: { name }, game, speaker }) {
    if (name === 'firstVote') return nextVoter(game);
    if (name === 'defence') return game.suspects[speaker] ?? null;

    return name === 'lastAct' ? (game.lastActs[0]?.seat ?? null) : null;
  },
  votes: ({ step: { name }, game }) =>
    SEEKING_SUSPECTS.includes(name)
      ? firstVoteTally(game)
      : (name === 'outcome' && game.tally) || {},
  accused: ({ step: { name }, game }) =>
    name === 'defence' || name === 'vote' ? game.suspects : [],
  showsCalendar: ({ step, game }) => game.round > 0 && !UNSETTLED.includes(step.name),
  heldUp: ({ game, latest }) =>
    latest?.type === 'showCard' && mayShowCard(game, latest.by)
      ? about(game, word('say.commissarShown'), latest.by)
      : null
};
