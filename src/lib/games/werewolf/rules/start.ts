import { commonFacts, type Seat, type Setup } from '../../../engine/game';
import { withDefaults } from '../../../engine/options';
import { seatsOf, showCard } from '../../../engine/table';
import { LIBRARY, ROLE_IDS } from '../roles/library';
import type { Game, Names } from './facts';
import { OPTIONS } from './houseRules';
import { cardAt } from './village';

const WOLF_CARDS = ROLE_IDS.filter((role) => LIBRARY[role].side === 'wolves');

export const begin = (setup: Setup): Game => ({
  ...commonFacts<Names>({ ...setup, options: withDefaults(OPTIONS, setup.options) }),
  wolfCards: WOLF_CARDS,
  turned: [],
  newWolves: [],
  powerless: [],
  due: [],
  taken: [],
  answers: [],
  attacks: [],
  wounded: [],
  rusted: [],
  lastActs: [],
  sheriff: null,
  hasHadElection: false,
  spared: [],
  barred: [],
  lastCount: null,
  tie: null
});

export const shownAtStart = (game: Game): Seat[] =>
  seatsOf(game).filter((seat) => LIBRARY[cardAt(game, seat)].isShownAtStart);

export const showOpenCards = (game: Game): Game => shownAtStart(game).reduce(showCard, game);

export const opensWithVote = ({ roles }: Game): boolean =>
  roles.some((role) => role && LIBRARY[role].opensWithVote);
