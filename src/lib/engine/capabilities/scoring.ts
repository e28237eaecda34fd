// A game that is played for points declares all this. Shared code reads, draws and adds up from this alone.
import type { Key } from '../../messages/keys';
import type { Fault } from '../faults';
import type { Game, Names, Seat } from '../game';

/** A field is one line of a sheet. If a sheet leaves it out, that means nobody, or none. */
export type SheetField = { readonly name: Key } & (
  { readonly kind: 'seat' | 'seats' } | { readonly kind: 'count'; readonly max: number }
);

export type SheetValue = number | readonly Seat[] | null;

/** A sheet holds everything about a game that its points depend on. */
export interface Sheet {
  readonly side: string;
  readonly [field: string]: SheetValue | string | undefined;
}

export type RateValue = number | boolean | readonly number[];

/** A rate is one figure of the scoring, which a tournament may change. */
export interface Rate {
  readonly name: Key;
  readonly default: RateValue;
  /** The number, or each number in a list, must lie in this range. */
  readonly range?: readonly [number, number];
  /** These say what each place in a list stands for. */
  readonly places?: readonly Key[];
}

export type Rates = Readonly<Record<string, RateValue>>;

export type BySeat = Readonly<Record<Seat, number>>;

/** A judge may give a seat these points after the game, and a record takes them within these ranges. */
export const VERDICTS = { awards: [0, 5], penalties: [-5, 0] } as const;
export type Verdict = keyof typeof VERDICTS;

/** This is a finished game, ready to be scored. */
export interface Played<S extends Sheet = Sheet> extends Readonly<Record<Verdict, BySeat>> {
  readonly roles: readonly string[];
  readonly sheet: S;
}

/** `people` has a key for the person who had each seat. */
export type Attended<S extends Sheet = Sheet> = Played<S> & { readonly people: readonly string[] };

/** One seat gets these points for one game. */
export interface Points {
  readonly won: boolean;
  readonly forWin: number;
  /** These go by the ids of `Scoring.extras`. */
  readonly extras: Readonly<Record<string, number>>;
  /** These go by the ids of `Scoring.stagePoints`. */
  readonly stagePoints: Readonly<Record<string, number>>;
  /** These are added up over the games, and rank players who are level on total, extra points and wins. */
  readonly tieBreaks: readonly number[];
}

/** A remark is a message with the values for its gaps, as a fault is. */
export type Remark = Fault;

export interface Scoring<N extends Names = Names> {
  /** This names the rules that the default rates come from. */
  readonly edition: Key;
  readonly fields: Readonly<Record<string, SheetField>>;
  readonly rates: Readonly<Record<string, Rate>>;
  readonly extras: Readonly<Record<string, Key>>;
  /**
   * These points can be worked out only over a whole stage, so a game outside a tournament has none.
   * Each has a column of its own, and its id names a field in the output of `score`.
   */
  readonly stagePoints: Readonly<Record<string, Key>>;
  /** A protocol says this of a game that is in no tournament. It is given the `edition`. */
  readonly outsideTournament: Key;
  /** These name the entries of `Points.tieBreaks`. */
  readonly tieBreaks: readonly Key[];
  /** Plays a fresh game to its end without the statechart, which is too slow for a whole tournament. */
  playOut(game: Game<N>, decide: (game: Game<N>, awaited: N['move']['type']) => N['move']): Game<N>;
  /** A game has no sheet until it has ended. */
  sheetOf(game: Game<N>): Sheet | null;
  /** Gives each seat's fouls, for the protocol. */
  fouls(game: Game<N>): readonly number[];
  /** Writes one day's or night's moves in brief, for the protocol. */
  minutes(moves: readonly N['move'][]): Remark[];
  /** Lists the deaths that a sheet tells of. */
  deaths(sheet: Sheet): { readonly seat: Seat; readonly cause: N['cause'] }[];
  /** Works out each seat's points in each game of one stage. */
  score(games: readonly Attended[], rates: Rates): Points[][];
  /** Lists what a judge should look at again. None of it stops a game from being scored. */
  warnings(game: Played): Remark[];
}

/** Sums are compared and printed at four decimals. The small addition makes an exact half round up despite floating-point error. */
export const rounded = (sum: number): number =>
  (Math.sign(sum) * Math.round(Math.abs(sum) * 1e4 + 1e-6)) / 1e4 + 0;

export const sumOf = (numbers: readonly number[]): number =>
  numbers.reduce((sum, number) => sum + number, 0);
