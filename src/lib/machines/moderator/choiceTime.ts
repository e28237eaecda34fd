// How long a dead or spent role seems to take over its choice, at a brisk pace.
//
// The sleepers have heard every turn so far, and so know what to expect of the next: this table is
// quick, that Doctor is slow, the Officer never confirms. The time is drawn from that same expectation.
// Drawn times are then heard like any other, so a dead role keeps its habits, and the log holds no secret.
import type { Draw } from '../../engine/chance';
import type { HeardTurn } from '../shared/device';

type Turn = Omit<HeardTurn, 'seconds'>;

/** A guess at what kind of table this is, with the log of how well it explains what was heard. */
interface Guess {
  readonly fit: number;
}

/** Older turns say little, and the work grows with the cube of their number. */
const MOST_TURNS = 40;

// What is assumed before anything is heard. Times multiply, so these are logs of seconds, and spreads of logs.
const TYPICAL = Math.log(4.5);
const BETWEEN_TABLES = 1;
/** How much slower night 1 is than a practised table's. Night n has an nth of it. */
const UNPRACTISED = { mean: 0.4, spread: 0.15 };
const BETWEEN_ROLES = [0.12, 0.3, 0.7];
const BETWEEN_TURNS = [0.22, 0.36, 0.55];
const QUICKEST = 0.3;

const TIME_OUTS = { share: 0.06, worth: 2 };
/** How many of a role's own turns the table's share of time-outs is worth: next to none, if they are a habit. */
const TABLE_WORTH = [0.1, 60];

const GRAIN = 2 ** 24;
const uniform = (draw: Draw): number => (draw(GRAIN) + 0.5) / GRAIN;
const normal = (draw: Draw): number =>
  Math.sqrt(-2 * Math.log(uniform(draw))) * Math.cos(2 * Math.PI * uniform(draw));

/** One of the guesses, each as likely as it is to be right. */
function believe<G extends Guess>(guesses: readonly G[], draw: Draw): G {
  // The best fit after Gumbel noise is a draw in proportion to the likelihoods.
  return guesses
    .map((guess) => ({ guess, score: guess.fit - Math.log(-Math.log(uniform(draw))) }))
    .reduce((best, each) => (each.score > best.score ? each : best)).guess;
}

/** The chance that the next turn runs out of time. */
function expectTimeOut(heard: readonly HeardTurn[], next: Turn, tableWorth: number) {
  const ranOut = (turns: readonly HeardTurn[]): number =>
    turns.filter(({ seconds }) => seconds === null).length;
  const chanceAfter = (before: readonly HeardTurn[], { caller }: Turn): number => {
    const { share, worth } = TIME_OUTS;
    const own = before.filter((each) => each.caller === caller);
    const tables = (ranOut(before) + share * worth) / (before.length + worth);
    return (ranOut(own) + tables * tableWorth) / (own.length + tableWorth);
  };
  const fit = heard.reduce((sum, turn, index) => {
    const chance = chanceAfter(heard.slice(0, index), turn);
    return sum + Math.log(turn.seconds === null ? chance : 1 - chance);
  }, 0);
  return { fit, chance: chanceAfter(heard, next) };
}

/**
 * The mean and spread of the next turn's log time. The turns are jointly normal, and each one that was
 * heard corrects what is expected of those after it, by as much as they have in common.
 */
function expectTime(chosen: readonly HeardTurn[], next: Turn, roles: number, turns: number) {
  const all: HeardTurn[] = [...chosen, { ...next, seconds: null }];
  const newness = ({ round }: Turn): number => 1 / Math.max(1, round);
  let rows = all.map((one) => ({
    seconds: one.seconds,
    mean: TYPICAL + UNPRACTISED.mean * newness(one),
    shared: all.map(
      (other) =>
        BETWEEN_TABLES ** 2 +
        UNPRACTISED.spread ** 2 * newness(one) * newness(other) +
        (one.caller === other.caller ? roles ** 2 : 0) +
        (one === other ? turns ** 2 : 0)
    )
  }));
  let expected = { fit: 0, mean: TYPICAL, spread: turns };
  for (let [first] = rows; first; [first] = rows) {
    const [variance = 1, ...withLater] = first.shared;
    const surprise =
      first.seconds === null ? 0 : Math.log(Math.max(QUICKEST, first.seconds)) - first.mean;
    const misfit = first.seconds === null ? 0 : Math.log(variance) + surprise ** 2 / variance;
    expected = { fit: expected.fit - misfit / 2, mean: first.mean, spread: Math.sqrt(variance) };
    rows = rows.slice(1).map(({ seconds, mean, shared: [common = 0, ...shared] }) => ({
      seconds,
      mean: mean + (common / variance) * surprise,
      shared: shared.map((each, index) => each - (common / variance) * (withLater[index] ?? 0))
    }));
  }
  return expected;
}

/** Seconds, fewer than the `limit`; or `null`, for a turn that runs out of time. */
export function drawChoiceTime(
  heard: readonly HeardTurn[],
  next: Turn,
  limit: number,
  draw: Draw
): number | null {
  const recent = heard.slice(-MOST_TURNS);
  const { chance } = believe(
    TABLE_WORTH.map((worth) => expectTimeOut(recent, next, worth)),
    draw
  );
  if (uniform(draw) < chance) return null;

  const chosen = recent.filter(({ seconds }) => seconds !== null);
  const { mean, spread } = believe(
    BETWEEN_ROLES.flatMap((roles) =>
      BETWEEN_TURNS.map((turns) => expectTime(chosen, next, roles, turns))
    ),
    draw
  );
  // Apart from those who forget to confirm, the slow run out of time by being slow.
  const seconds = Math.exp(mean + spread * normal(draw));
  return seconds < limit ? seconds : null;
}
