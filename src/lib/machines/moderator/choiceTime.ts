// At a brisk pace a turn ends soon after the choice, so a role that is dead, or has used up its ability, needs a fake thinking
// time. The sleepers have heard every turn so far, and know what to expect: this table is quick, that Doctor is slow, the
// Officer never confirms. The fake time is drawn from that same expectation. It is then logged like a real one, so a dead role
// keeps its habits and the log holds no secret.
import type { Draw } from '../../engine/chance';
import type { HeardTurn } from '../shared/device';

type Turn = Omit<HeardTurn, 'seconds'>;

/** A guess at what kind of table this is. `fit` is the log-likelihood of the turns heard so far. */
interface Guess {
  readonly fit: number;
}

/** Older turns say little, and the work grows with the cube of their number. */
const MOST_TURNS = 40;

// The priors. Times vary by factors, so these are logarithms of seconds and their standard deviations.
const TYPICAL = Math.log(4.5);
const BETWEEN_TABLES = 1;
/** How much slower night 1 is than a practised table's. Night n has an nth of it. */
const UNPRACTISED = { mean: 0.4, spread: 0.15 };
const BETWEEN_ROLES = [0.12, 0.3, 0.7];
const BETWEEN_TURNS = [0.22, 0.36, 0.55];
const QUICKEST = 0.3;

const TIME_OUTS = { share: 0.06, weight: 2 };
/** The weight of the whole table's rate of time-outs, counted in a role's own turns. It is low if each role has its own habit. */
const TABLE_WEIGHTS = [0.1, 60];

const GRAIN = 2 ** 24;
const uniform = (draw: Draw): number => (draw(GRAIN) + 0.5) / GRAIN;
const normal = (draw: Draw): number =>
  Math.sqrt(-2 * Math.log(uniform(draw))) * Math.cos(2 * Math.PI * uniform(draw));

/** Draws one of the guesses, in proportion to its likelihood. */
function drawGuess<G extends Guess>(guesses: readonly G[], draw: Draw): G {
  // The best fit after Gumbel noise is a draw in proportion to the likelihoods.
  return guesses
    .map((guess) => ({ guess, score: guess.fit - Math.log(-Math.log(uniform(draw))) }))
    .reduce((best, each) => (each.score > best.score ? each : best)).guess;
}

/** The chance that the next turn runs out of time. */
function expectTimeOut(heard: readonly HeardTurn[], next: Turn, tableWeight: number) {
  const ranOut = (turns: readonly HeardTurn[]): number =>
    turns.filter(({ seconds }) => seconds === null).length;
  const chanceAfter = (before: readonly HeardTurn[], { caller }: Turn): number => {
    const { share, weight } = TIME_OUTS;
    const own = before.filter((each) => each.caller === caller);
    const tables = (ranOut(before) + share * weight) / (before.length + weight);
    return (ranOut(own) + tables * tableWeight) / (own.length + tableWeight);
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

/** Draws a time in seconds, below `limit`. `null` means that the turn runs out of time. */
export function drawChoiceTime(
  heard: readonly HeardTurn[],
  next: Turn,
  limit: number,
  draw: Draw
): number | null {
  const recent = heard.slice(-MOST_TURNS);
  const { chance } = drawGuess(
    TABLE_WEIGHTS.map((weight) => expectTimeOut(recent, next, weight)),
    draw
  );
  if (uniform(draw) < chance) return null;

  const chosen = recent.filter(({ seconds }) => seconds !== null);
  const { mean, spread } = drawGuess(
    BETWEEN_ROLES.flatMap((roles) =>
      BETWEEN_TURNS.map((turns) => expectTime(chosen, next, roles, turns))
    ),
    draw
  );
  // A slow player can run out of time too, and not only one who forgets to confirm.
  const seconds = Math.exp(mean + spread * normal(draw));
  return seconds < limit ? seconds : null;
}
