import { drawOne, type Draw } from './chance';
import { fault, type Fault } from './faults';
import type { Seat } from './game';
import type { Tally } from './moves';

export const votesCast = (tally: Tally): number =>
  Object.values(tally).reduce((sum, count) => sum + count, 0);

/** Groups the seats that have votes by their count, with the most votes first. */
export function ranks(tally: Tally): Seat[][] {
  const counts = [...new Set(Object.values(tally))]
    .filter((count) => count > 0)
    .sort((a, b) => b - a);
  return counts.map((count) =>
    Object.keys(tally)
      .map(Number)
      .filter((seat) => tally[seat] === count)
  );
}

/** A tie for the most votes, or no votes, removes nobody. */
export function votedOut(tally: Tally): Seat | null {
  const [leader, rival] = ranks(tally)[0] ?? [];
  return leader && !rival ? leader : null;
}

/** A verdict is the result of a count of hands. */
export interface Verdict {
  readonly out: readonly Seat[];
  /** The table votes again among these players. */
  readonly again?: readonly Seat[];
  /** These players are tied, and what comes of that is known only once the count is confirmed. */
  readonly undecided?: readonly Seat[];
}

export function plurality(tally: Tally): Verdict {
  const seat = votedOut(tally);
  return { out: seat ? [seat] : [] };
}

/** A ballot is a vote that is about to be counted. */
export interface Ballot {
  readonly candidates: readonly Seat[];
  readonly voters: number;
  /** Everyone votes, so the candidates are counted in order and the last has all that is left. */
  readonly compulsory: boolean;
  /** This voter's hand counts twice, so the table must say whom it was against. */
  readonly doubleVoter?: Seat;
}

export function tallyFault({ voters, compulsory }: Ballot, tally: Tally): Fault | null {
  const votes = votesCast(tally);
  if (votes > voters) return fault('votesTooMany', { votes, voters });
  return compulsory && votes < voters ? fault('votesMissing', { votes, voters }) : null;
}

/** Lists the candidates whose count is typed in. */
export const countable = ({ candidates, compulsory }: Ballot): readonly Seat[] =>
  compulsory ? candidates.slice(0, -1) : candidates;

/** Finds the candidate who is voted on next. There is none once all have voted, or where the table picks the order. */
export function nextToCount(ballot: Ballot, hands: Tally): Seat | null {
  if (!ballot.compulsory || votesCast(hands) >= ballot.voters) return null;
  return countable(ballot).find((seat) => hands[seat] === undefined) ?? null;
}

/** Gives the votes so far, with the last candidate's once those follow from the others. */
export function tallyOf(ballot: Ballot, hands: Tally): Tally {
  const last = ballot.compulsory && ballot.candidates.at(-1);
  if (!last || nextToCount(ballot, hands)) return hands;
  const none = Object.fromEntries(ballot.candidates.map((seat) => [seat, 0]));
  return { ...none, ...hands, [last]: ballot.voters - votesCast({ ...hands, [last]: 0 }) };
}

export function randomTally({ candidates, voters, compulsory }: Ballot, draw: Draw): Tally {
  const tally: Record<string, number> = {};
  for (let left = compulsory ? voters : draw(voters + 1); left > 0; left--) {
    const seat = drawOne(candidates, draw);
    tally[seat] = (tally[seat] ?? 0) + 1;
  }
  return tally;
}
