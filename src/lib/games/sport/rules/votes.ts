import type { Seat } from '../../../engine/game';
import type { Tally } from '../../../engine/moves';
import { bury, living } from '../../../engine/table';
import { ranks, type Ballot, type Verdict } from '../../../engine/votes';
import type { Game, Reprieve } from './facts';
import { speakerOf } from './speeches';

export const isCancelled = (game: Game): boolean => game.cancelledDay === game.round;

export const ballot = (game: Game): Ballot => ({
  candidates: game.candidates,
  voters: living(game).length,
  compulsory: true
});

export const votedOutOn = (game: Game, day: number): Seat[] =>
  game.deaths
    .filter(({ cause, round }) => cause === 'vote' && round === day)
    .map(({ seat }) => seat);

const allStay = (game: Game, reprieve: Reprieve): Game => ({ ...game, stage: 'night', reprieve });

const voteOut = (game: Game, seats: readonly Seat[]): Game =>
  seats.reduce<Game>((each, seat) => bury(each, seat, 'vote'), { ...game, stage: 'night' });

/** After the speeches the table votes, or a lone nominee leaves with no vote, or the night begins. */
export function afterSpeeches(game: Game): Game {
  if (game.stage === 'night' || speakerOf(game)) return game;
  if (isCancelled(game)) return allStay(game, 'cancelled');
  if (game.stage !== 'speeches') return game;
  const { nominees } = game;
  if (nominees.length > 1) return { ...game, stage: 'vote', candidates: nominees };
  if (nominees.length === 0) return allStay(game, 'noNominee');
  return game.round === 1 ? allStay(game, 'loneNominee') : voteOut(game, nominees);
}

export function countVote(before: Game, tally: Tally): Game {
  const [most = []] = ranks(tally);
  const candidates = before.candidates.filter((seat) => most.includes(seat));
  const game = { ...before, tally, candidates };
  if (candidates.length === 1) return voteOut(game, candidates);
  // The table votes again after a first tie, and after a tie among fewer players than before.
  if (!before.tally || candidates.length < before.candidates.length) return game;
  const alive = living(game).length;
  if (candidates.length === alive) return allStay(game, 'wholeTable');
  if (candidates.length === 3 && alive === 9 && !game.options.threeOfNine)
    return allStay(game, 'threeOfNine');
  return { ...game, stage: 'removeAll' };
}

export function verdict(game: Game, tally: Tally): Verdict {
  const after = countVote(game, tally);
  const out = votedOutOn(after, game.round);
  return after.stage === 'night' ? { out } : { out, again: after.candidates };
}

export const countRemoveAll = (game: Game, hands: number): Game =>
  hands * 2 > living(game).length ? voteOut(game, game.candidates) : allStay(game, 'fewHands');
