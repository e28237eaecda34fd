import type { Seat } from '../engine/game';
import type { Move, Tally } from '../engine/moves';
import { verdictOn } from '../engine/ruleSet';
import {
  countable,
  nextToCount,
  tallyOf,
  votesCast,
  type Ballot,
  type Verdict
} from '../engine/votes';
import { sceneOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { LiveGame } from '../record/liveGame';
import { gameAt } from '../record/position';

export const namingsAt = (snapshot: GameSnapshot): Move[] =>
  rulesOf(snapshot.context.game).view.namings?.(sceneOf(snapshot)) ?? [];

/** Groups the voters by whom they named, in the order first named. Those who passed come last. */
export const votersByNamed = (namings: readonly Move[]): { named: Seat | null; voters: Seat[] }[] =>
  [...new Set(namings.flatMap(({ target }) => target ?? [])), null]
    .map((named) => ({
      named,
      voters: namings.flatMap(({ by, target }) => (by && target === named ? [by] : []))
    }))
    .filter(({ voters }) => voters.length > 0);

export function shortlistAt({ position, progress }: LiveGame): readonly Seat[] {
  const game = gameAt(position);
  return progress.shortlist ?? rulesOf(game).view.proposed?.(game) ?? [];
}

/** The deciding vote, as far as its hands have been counted. */
export interface Count {
  readonly voters: number;
  readonly cast: number;
  /** These are the hands, and `votes` adds any that the rules give besides. */
  readonly tally: Tally;
  readonly votes: Tally;
  /** This voter's hand counts twice, and was raised against `doubleVote`. */
  readonly doubleVoter: Seat | undefined;
  readonly doubleVote: Seat | null;
  /** The count can't be confirmed until that voter has been asked whom they voted against. */
  readonly needsDoubleVote: boolean;
  /** The players whose count is typed in; a last candidate's may follow from the others'. */
  readonly countable: readonly Seat[];
  /** Who has a line in the count. */
  readonly listed: readonly Seat[];
  readonly next: Seat | null;
  /** The result that the vote would have if it were confirmed now. */
  readonly verdict: Verdict;
}

const ballotAt = ({ position }: LiveGame): Ballot =>
  rulesOf(position.setup).ballot(gameAt(position));

export function countAt(live: LiveGame): Count {
  const ballot = ballotAt(live);
  const tally = tallyOf(ballot, live.progress.hands);
  const [rules, game] = [rulesOf(live.position.setup), gameAt(live.position)];
  const answer = live.progress.doubleVote;
  const doubleVote = typeof answer === 'number' ? answer : null;
  const votes = rules.votesIn?.(game, tally, doubleVote) ?? tally;
  return {
    voters: ballot.voters,
    cast: votesCast(tally),
    tally,
    votes,
    doubleVoter: ballot.doubleVoter,
    doubleVote,
    needsDoubleVote:
      !!ballot.doubleVoter && votesCast(tally) > 0 && !doubleVote && answer !== 'nobody',
    countable: countable(ballot),
    listed: ballot.candidates.filter((seat) => ballot.compulsory || votes[seat]),
    next: nextToCount(ballot, live.progress.hands),
    verdict: verdictOn(rules, game, votes)
  };
}

/** Lists the players against whom a hand has been counted. */
export function seatsWithHands(live: LiveGame): Seat[] {
  const { listed, tally } = countAt(live);
  return listed.filter((seat) => tally[seat]);
}

/** The most hands that can still go up for a player. */
export const handsLeftFor = (live: LiveGame, seat: Seat): number =>
  ballotAt(live).voters - votesCast({ ...live.progress.hands, [seat]: 0 });
