// Who shares a table, by simulated annealing. It counts steps and not time, so a seed gives one plan.
import { shuffled, type Draw } from '../../engine/chance';
import { gamesBefore, longestRest, shapeOf, type SeatingRequest } from './request';
import { Grid, upTo } from './grid';

const STEPS_A_SEAT = 6000;
const MOST_STEPS = 4_000_000;
const [HOT, COLD] = [4, 0.15];

/** One meeting of a pair that must be kept apart outweighs any unevenness. */
const FORBIDDEN = 1e7;
/** A rest that is longer than it need be outweighs uneven meetings, but not a pair that must be kept apart. */
const LONG_REST = 1e4;

class Rounds {
  /** By round: the players table after table, and then those who sit out. */
  readonly #order: Grid;
  readonly #place: Grid;
  readonly #met: Grid;
  readonly #apart: Grid;
  readonly #before: readonly number[];
  /** The cost of two players meeting once more, indexed by how often they have met. */
  readonly #dearer: Float64Array;
  readonly tables: readonly number[];

  constructor(
    private readonly request: SeatingRequest,
    draw: Draw
  ) {
    const { players, rounds, seats } = request;
    this.tables = shapeOf(request).tables;
    [this.#order, this.#place] = [new Grid(rounds, players), new Grid(rounds, players)];
    [this.#met, this.#apart] = [new Grid(players, players), new Grid(players, players)];
    for (const [one, other] of request.apart) {
      this.#apart.set(one, other, 1);
      this.#apart.set(other, one, 1);
    }
    this.#before = gamesBefore(request);
    // Those with the fewest games play next, and among them those who have waited longest.
    for (const round of upTo(rounds)) {
      const queue = shuffled(upTo(players), draw).sort(
        (one, other) =>
          this.gamesUntil(round, one) - this.gamesUntil(round, other) ||
          this.#restUntil(round, other) - this.#restUntil(round, one)
      );
      for (const [place, player] of queue.entries()) this.#put(round, place, player);
    }

    const all = [...request.before, ...this.games().flat()];
    for (const game of all)
      for (const one of game)
        for (const other of game)
          if (one !== other && Math.min(one, other) >= 0) this.#met.add(one, other, 1);
    const mean = (all.length * seats * (seats - 1)) / (players * (players - 1));
    // The square evens out the meetings. The second term penalises the few pairs that meet most, which people notice.
    const tooOften = Math.ceil(mean) + 1;
    const cost = (met: number): number => (met - mean) ** 2 + 20 * Math.max(0, met - tooOften) ** 2;
    this.#dearer = Float64Array.from(upTo(all.length + 1), (met) => cost(met + 1) - cost(met));
  }

  games(): number[][][] {
    const { seats } = this.request;
    return this.tables.map((tables, round) =>
      upTo(tables).map((table) =>
        upTo(seats).map((seat) => this.#order.at(round, table * seats + seat))
      )
    );
  }

  #put(round: number, place: number, player: number): void {
    this.#order.set(round, place, player);
    this.#place.set(round, player, place);
  }

  /** -1 for one who sits out. */
  tableOf(round: number, player: number): number {
    const table = Math.floor(this.#place.at(round, player) / this.request.seats);
    return table < (this.tables[round] ?? 0) ? table : -1;
  }

  gamesUntil(round: number, player: number): number {
    let games = this.#before[player] ?? 0;
    for (let earlier = 0; earlier < round; earlier++)
      if (this.tableOf(earlier, player) >= 0) games++;
    return games;
  }

  /** How many rounds running a player has sat out when this round begins. */
  #restUntil(round: number, player: number): number {
    if (round === 0) return this.request.resting?.[player] ?? 0;
    return this.tableOf(round - 1, player) < 0 ? this.#restUntil(round - 1, player) + 1 : 0;
  }

  /** What a player's rests would cost if they took `other`'s places in these rounds. */
  costOfRests(player: number, other: number, from: number, until: number): number {
    let [cost, rest] = [0, this.#restUntil(from, player)];
    for (let round = from; round < this.request.rounds; round++) {
      const sitsOut = this.tableOf(round, round < until ? other : player) < 0;
      if (sitsOut && rest >= longestRest(this.request)) cost += LONG_REST;
      rest = sitsOut ? rest + 1 : 0;
    }
    return cost;
  }

  /** The cost of giving one player's place to another. With `forGood`, the counts of meetings are updated too. */
  #replace(round: number, going: number, coming: number, forGood: boolean): number {
    const { seats } = this.request;
    const first = this.tableOf(round, going) * seats;
    let cost = 0;
    for (let place = first; first >= 0 && place < first + seats; place++) {
      const other = this.#order.at(round, place);
      if (other === going) continue;
      cost +=
        (this.#dearer[this.#met.at(coming, other)] ?? 0) -
        (this.#dearer[this.#met.at(going, other) - 1] ?? 0) +
        FORBIDDEN * (this.#apart.at(coming, other) - this.#apart.at(going, other));
      if (!forGood) continue;
      this.#met.add(going, other, -1);
      this.#met.add(other, going, -1);
      this.#met.add(coming, other, 1);
      this.#met.add(other, coming, 1);
    }
    return cost;
  }

  costOfSwap(round: number, one: number, other: number): number {
    return this.#replace(round, one, other, false) + this.#replace(round, other, one, false);
  }

  /** Swaps two who are not at one table, and gives what it cost. */
  swap(round: number, one: number, other: number): number {
    const cost = this.#replace(round, one, other, true) + this.#replace(round, other, one, true);
    const place = this.#place.at(round, one);
    this.#put(round, this.#place.at(round, other), one);
    this.#put(round, place, other);
    return cost;
  }
}

/** By round and table, the players who meet there, in no particular order. */
export function shareTables(request: SeatingRequest, draw: Draw): number[][][] {
  const { players, seats, tables } = request;
  const rounds = new Rounds(request, draw);
  const steps = Math.min(MOST_STEPS, STEPS_A_SEAT * seats * tables * request.rounds);
  const cooling = (COLD / HOT) ** (1 / steps);
  let heat = HOT;
  const isBearable = (cost: number): boolean =>
    cost <= 0 || draw(2 ** 30) < Math.exp(-cost / heat) * 2 ** 30;

  /**
   * One who plays this round and one who sits it out exchange their places, for two rounds or more.
   * Both must have had as many games before the exchange and after it, or one would fall two games behind.
   */
  function tradeRest(from: number, one: number, other: number): void {
    const until = from + 2 + (draw(4) === 0 ? draw(request.rounds) : 0);
    const areLevel = (round: number): boolean =>
      rounds.gamesUntil(round, one) === rounds.gamesUntil(round, other);
    if (until > request.rounds || !areLevel(from)) return;
    if (until < request.rounds && !areLevel(until)) return;
    const restsOf = (player: number, taken: number): number =>
      rounds.costOfRests(player, taken, from, until) -
      rounds.costOfRests(player, player, from, until);
    const rests = restsOf(one, other) + restsOf(other, one);
    function exchange(): number {
      let cost = 0;
      for (let round = from; round < until; round++)
        if (rounds.tableOf(round, one) !== rounds.tableOf(round, other))
          cost += rounds.swap(round, one, other);
      return cost;
    }
    if (!isBearable(rests + exchange())) exchange();
  }

  for (let step = 0; step < steps; step++, heat *= cooling) {
    const round = draw(request.rounds);
    const one = draw(players);
    const other = draw(players);
    const here = rounds.tableOf(round, one);
    const there = rounds.tableOf(round, other);
    if (here === there || here < 0) continue;
    if (there < 0) tradeRest(round, one, other);
    else if (isBearable(rounds.costOfSwap(round, one, other))) rounds.swap(round, one, other);
  }
  return rounds.games();
}
