// Exchanges two seats' numbers wherever they are written.
import type { Seat } from '../../engine/game';
import type { Field, Move, Tally } from '../../engine/moves';
import type { RuleSet } from '../../engine/ruleSet';
import type { Progress } from '../progress';

export type Pair = readonly [Seat, Seat];

export const otherOf = ([one, other]: Pair, seat: Seat): Seat =>
  seat === one ? other : seat === other ? one : seat;

/** Exchanges two items of a list that is in seat order. */
export const exchanged = <Item>(pair: Pair, bySeat: readonly Item[]): Item[] =>
  bySeat.map((_, index) => bySeat[otherOf(pair, index + 1) - 1] as Item);

const inList = (pair: Pair, seats: readonly Seat[]): Seat[] =>
  seats.map((seat) => otherOf(pair, seat));

const inKeys = <Value>(
  pair: Pair,
  bySeat: Readonly<Record<string, Value>>
): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(bySeat).map(([seat, value]) => [otherOf(pair, Number(seat)), value])
  );

function inField(pair: Pair, holds: Field | undefined, value: unknown): unknown {
  if (holds === 'seat' || holds === 'seatOrNobody' || holds === 'doubleVote')
    return value && otherOf(pair, value as Seat);
  if (holds === 'seats' || holds === 'twoSeats') return inList(pair, value as Seat[]);
  return holds === 'tally' ? inKeys(pair, value as Tally) : value;
}

export function renumberedMove(rules: RuleSet, pair: Pair, move: Move): Move {
  const fields = Object.entries(move).map(([field, value]) => [
    field,
    inField(pair, rules.moves[move.type]?.fields[field], value)
  ]);
  return Object.fromEntries(fields);
}

/** Undo points keep their numbers, because undo swaps the chairs back before it reaches them. */
export function renumberedProgress(rules: RuleSet, pair: Pair, progress: Progress): Progress {
  const { picks, shortlist, condemned, doubleVote, spoken } = progress;
  return {
    ...progress,
    picks: picks && inList(pair, picks),
    shortlist: shortlist && inList(pair, shortlist),
    doubleVote: typeof doubleVote === 'number' ? otherOf(pair, doubleVote) : doubleVote,
    condemned: condemned && otherOf(pair, condemned),
    spoken: { ...spoken, seats: inList(pair, spoken.seats) },
    hands: inKeys(pair, progress.hands),
    told: { ...progress.told, cards: inKeys(pair, progress.told.cards) },
    looks: inKeys(pair, progress.looks),
    secondLooks: inKeys(pair, progress.secondLooks),
    warnings: inKeys(pair, progress.warnings),
    markers: progress.markers.map((marker) => ({ ...marker, seat: otherOf(pair, marker.seat) })),
    hunches: progress.hunches.map((hunch) => ({
      ...hunch,
      by: otherOf(pair, hunch.by),
      seat: otherOf(pair, hunch.seat)
    })),
    waitingMoves: progress.waitingMoves.map((move) => renumberedMove(rules, pair, move)),
    firstSeats: inKeys(pair, { [pair[0]]: pair[0], [pair[1]]: pair[1], ...progress.firstSeats })
  };
}
