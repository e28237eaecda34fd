import type { LiveGame } from '../record/liveGame';
import { rulesOf } from '../rules';
import type { Seat } from '../rules/game';
import type { Tally } from '../rules/moves';
import { living } from '../rules/table';
import {
  nextToCount,
  nextVoter,
  proposedSuspects,
  votedOut,
  votesCast,
  withLastSuspect
} from '../rules/votes';

export interface FirstVote {
  /** Whose say it is; `null` once the suspects are being settled. */
  readonly voter: Seat | null;
  readonly targets: readonly Seat[];
  readonly suspects: readonly Seat[];
  /** Some have yet to vote. */
  readonly unfinished: boolean;
}

export function firstVoteAt({
  position: { snapshot },
  progress: { shortlist }
}: LiveGame): FirstVote {
  const { game } = snapshot.context;
  const next = nextVoter(game);
  const voter = shortlist ? null : next;
  return {
    voter,
    targets: living(game).filter((seat) => seat !== voter),
    suspects: shortlist ?? proposedSuspects(game),
    unfinished: next !== null
  };
}

/** The deciding vote, as far as its hands have been counted. */
export interface Count {
  readonly voters: number;
  readonly cast: number;
  readonly tally: Tally;
  /** The players whose count is typed in; a last suspect's follows from the others'. */
  readonly countable: readonly Seat[];
  /** Who has a line in the count. */
  readonly listed: readonly Seat[];
  readonly next: Seat | null;
  /** Who would leave if it were confirmed now. */
  readonly out: Seat | null;
}

export function countAt({ position: { snapshot }, progress: { hands } }: LiveGame): Count {
  const { game } = snapshot.context;
  const { compulsoryVote } = rulesOf(game);
  const tally = withLastSuspect(game, hands);
  return {
    voters: living(game).length,
    cast: votesCast(tally),
    tally,
    countable: compulsoryVote ? game.suspects.slice(0, -1) : living(game),
    listed: compulsoryVote ? game.suspects : living(game).filter((seat) => tally[seat]),
    next: nextToCount(game, hands),
    out: votedOut(tally)
  };
}

/** The most hands that can still go up for a player. */
export const handsLeftFor = ({ position, progress }: LiveGame, seat: Seat): number =>
  living(position.snapshot.context.game).length - votesCast({ ...progress.hands, [seat]: 0 });
