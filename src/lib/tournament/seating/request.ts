import { upTo } from './grid';

/** Players are numbered from 0, and a game lists them in seat order. */
export type Seats = readonly number[];

/** What a seating plan must provide. */
export interface SeatingRequest {
  readonly players: number;
  readonly seats: number;
  readonly tables: number;
  readonly rounds: number;
  readonly apart: readonly (readonly [number, number])[];
  /** Games that stay as they are, and that the new ones should even out. -1 is someone who has left. */
  readonly before: readonly Seats[];
  /** By player, how many rounds running they have sat out when this plan begins. */
  readonly resting?: readonly number[];
}

export function gamesBefore({ players, before }: SeatingRequest): number[] {
  const seated = before.flat();
  return upTo(players).map((player) => seated.filter((each) => each === player).length);
}

/**
 * The most rounds running that anyone need sit out: one, where fewer sit out than play. Where just as many do it is
 * two, or the same two groups would take turns and never meet.
 */
export const longestRest = ({ players, seats, tables }: SeatingRequest): number =>
  Math.floor(players / (seats * tables));

export interface Shape {
  /** How many tables play in each round. */
  readonly tables: readonly number[];
  /** The fewest and the most games that anyone has, with those played before. */
  readonly games: readonly [number, number];
}

/**
 * How many tables play each round. The last round leaves some empty if that gives everyone the same
 * number of games.
 */
export function shapeOf(request: SeatingRequest): Shape {
  const { seats, tables, rounds } = request;
  const withRound = (games: readonly number[], used: number): number[] =>
    [...games].sort((a, b) => a - b).map((count, at) => count + Number(at < used * seats));
  const full = upTo(rounds - 1).map(() => tables);
  const beforeLast = full.reduce(withRound, gamesBefore(request));
  const ending = (last: number): Shape => {
    const games = withRound(beforeLast, last);
    return { tables: [...full, last], games: [Math.min(...games), Math.max(...games)] };
  };
  const shapes = upTo(tables).map((empty) => ending(tables - empty));
  return shapes.find(hasEqualGames) ?? ending(tables);
}

export const hasEqualGames = ({ games: [fewest, most] }: Shape): boolean => fewest === most;

/** The nearest numbers of rounds, one below and one above, that give everyone the same number of games. */
export function equalRounds(request: SeatingRequest, most: number): number[] {
  const fits = (rounds: number): boolean => hasEqualGames(shapeOf({ ...request, rounds }));
  const all = upTo(most).map((index) => index + 1);
  return [
    all.findLast((rounds) => rounds < request.rounds && fits(rounds)),
    all.find((rounds) => rounds > request.rounds && fits(rounds))
  ].filter((rounds) => rounds !== undefined);
}
