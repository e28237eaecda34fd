// The Sheriff's election, and the day's vote.
import type { Fault } from '../../../engine/faults';
import type { Seat } from '../../../engine/game';
import type { Tally } from '../../../engine/moves';
import { isAlive, living, showOnce } from '../../../engine/table';
import { ranks, type Ballot, type Verdict } from '../../../engine/votes';
import { DEFINITIONS, LIBRARY, powersAt, ROLE_IDS } from '../roles/library';
import { word } from '../words';
import { isKnownGone } from './calls';
import { kill } from './deaths';
import type { Game } from './facts';
import type { Move } from './moves';
import { opensWithVote } from './start';
import { livingSheriff } from './village';

type Vote = Extract<Move, { type: 'vote' }>;

export const isElectionDue = ({ hasHadElection, options, round }: Game): boolean =>
  !hasHadElection && (options.sheriff === 'start' || (options.sheriff === 'day' && round > 0));

export const isHeirDue = (game: Game): boolean => !!game.sheriff && !isAlive(game, game.sheriff);

export const elect = (game: Game, sheriff: Seat | null): Game => ({
  ...game,
  sheriff,
  hasHadElection: true
});

export const isVoteDue = (game: Game): boolean =>
  !game.tally && (game.round > 0 || opensWithVote(game));

export const mayVote = (game: Game, seat: Seat, day = game.round): boolean =>
  !game.spared.includes(seat) &&
  !game.barred.some((barred) => barred.seat === seat && barred.day === day);

export const voters = (game: Game): Seat[] => living(game).filter((seat) => mayVote(game, seat));

export const goWithoutVote = (game: Game): Game => ({ ...game, tally: {}, tie: null });

export const addedVotes = (game: Game): { seat: Seat; votes: number }[] =>
  DEFINITIONS.flatMap((role) => role.addsVotes?.(game) ?? []);

export function ballot(game: Game): Ballot {
  const [hands, sheriff] = [voters(game), livingSheriff(game)];
  return {
    candidates: game.tie?.seats ?? living(game),
    voters: hands.length,
    compulsory: false,
    ...(sheriff && hands.includes(sheriff) && { doubleVoter: sheriff })
  };
}

/** Adds to the hands the Sheriff's second vote, and those that a role adds. */
export function votesIn(game: Game, hands: Tally, sheriffsVote?: Seat | null): Tally {
  const second = sheriffsVote ? [{ seat: sheriffsVote, votes: 1 }] : [];
  const tally: Record<string, number> = { ...hands };
  for (const { seat, votes } of [...second, ...addedVotes(game)])
    tally[seat] = (tally[seat] ?? 0) + votes;
  return tally;
}

export function voteFault(game: Game, { tally, sheriff }: Vote): Fault | null {
  if (typeof sheriff !== 'number') return null;
  if (!ballot(game).doubleVoter) return { says: word('fault.noSheriff'), values: {} };
  return tally[sheriff] ? null : { says: word('fault.noHand'), values: { seat: sheriff } };
}

/** The table sees this before the count is confirmed, so it can't tell of an Idiot, or of whether a Scapegoat lives. */
export function verdict(game: Game, votes: Tally): Verdict {
  const [leaders = []] = ranks(votes);
  if (leaders.length < 2) return { out: leaders };
  if (game.tie) return { out: [] };
  const mayBeSettled =
    !!livingSheriff(game) ||
    ROLE_IDS.some((role) => LIBRARY[role].diesOfTie && !isKnownGone(game, role));
  return { out: [], ...(mayBeSettled ? { undecided: leaders } : { again: leaders }) };
}

function voteOut(before: Game, seat: Seat, tally: Tally): Game {
  const game = { ...before, tally, tie: null };
  return powersAt(game, seat)?.survivesVote?.(game, seat) ?? kill(game, [{ seat, cause: 'vote' }]);
}

export const settle = (game: Game, seat: Seat): Game => voteOut(game, seat, game.lastCount ?? {});

/** The first of these settles a tie: a Scapegoat dies, the Sheriff picks, or the table votes again. */
function afterTie(game: Game, seats: Seat[], tally: Tally): Game {
  for (const seat of living(game)) {
    const cause = powersAt(game, seat)?.diesOfTie;
    if (cause) return kill(showOnce({ ...game, tally }, seat), [{ seat, cause }]);
  }
  return { ...game, tie: { seats, goesTo: livingSheriff(game) ? 'sheriff' : 'revote' } };
}

export function holdVote(before: Game, { tally: hands, sheriff }: Vote): Game {
  const tally = votesIn(before, hands, sheriff);
  const [leaders = []] = ranks(tally);
  const game = { ...before, lastCount: tally };
  const [first, second] = leaders;
  if (first && !second) return voteOut(game, first, tally);
  return second && !game.tie ? afterTie(game, leaders, tally) : { ...game, tally, tie: null };
}
