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
  readonly tally: Tally;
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
  return {
    voters: ballot.voters,
    cast: votesCast(tally),
    tally,
    countable: countable(ballot),
    listed: ballot.candidates.filter((seat) => ballot.compulsory || tally[seat]),
    next: nextToCount(ballot, live.progress.hands),
    verdict: verdictOn(rulesOf(live.position.setup), gameAt(live.position), tally)
  };
}

/** The most hands that can still go up for a player. */
export const handsLeftFor = (live: LiveGame, seat: Seat): number =>
  ballotAt(live).voters - votesCast({ ...live.progress.hands, [seat]: 0 });
