import type { Deck } from './deck';
import type { Move, Tally } from './moves';
import type { Options } from './options';
import type { OwnRole } from './capabilities/ownRoles';

/** Seats are numbered from 1, clockwise. */
export type Seat = number;

/** The names that a game brings. It narrows each to its own, and to shared code they are only strings. */
export interface Names {
  readonly role: string;
  readonly title: string;
  readonly cause: string;
  readonly news: string;
  readonly ending: string;
  readonly step: string;
  /** Whoever is woken at night: a role, or a whole side. */
  readonly caller: string;
  readonly options: Options;
  readonly move: Move;
  /** Its own facts, on top of those that every game has. */
  readonly facts: unknown;
}

export interface Death<Cause extends string = string> {
  readonly seat: Seat;
  readonly cause: Cause;
  readonly round: number;
}

export interface News<Kind extends string = string> {
  readonly night: number;
  readonly kind: Kind;
  readonly seat?: Seat;
}

export interface Result<Ending extends string = string> {
  readonly side: Ending;
  readonly winners: readonly Seat[];
}

/** What only some deals have. */
export interface Extras {
  /** The table's own roles. */
  readonly customRoles?: readonly OwnRole[];
  /** With real cards, the deck that the table chose. */
  readonly deck?: Deck;
}

export const extrasOf = ({ customRoles, deck }: Extras): Extras => ({
  ...(customRoles && { customRoles }),
  ...(deck && { deck })
});

/** The deal. Players' names are left out, so nothing below the record can ever leak one. */
export interface Setup extends Extras {
  readonly rules: string;
  readonly options: Options;
  /** In seat order; `null` for a real card that the host has yet to learn. */
  readonly roles: readonly (string | null)[];
}

export interface CommonFacts<N extends Names> extends Extras {
  readonly rules: string;
  readonly options: N['options'];
  readonly roles: readonly (N['role'] | null)[];
  readonly round: number;
  /** What players have become, on top of the cards that they were dealt. */
  readonly titles: readonly { readonly title: N['title']; readonly seat: Seat }[];
  readonly deaths: readonly Death<N['cause']>[];
  /** Every card that the table has seen, with the titles that its holder had at that moment. */
  readonly shown: readonly { readonly seat: Seat; readonly titles: readonly N['title'][] }[];
  readonly news: readonly News<N['news']>[];
  /** The night's choices. None takes effect before dawn. */
  readonly tonight: readonly N['move'][];
  /** Today's deciding vote, once it has been held. */
  readonly tally: Tally | null;
  readonly result: Result<N['ending']> | null;
}

/** The facts of a game. Which step comes next is the statechart's business. */
export type Game<N extends Names = Names> = CommonFacts<N> & N['facts'];

/** The reader has checked a set-up against its rule set, so its names are that rule set's. */
export const commonFacts = <N extends Names>({
  rules,
  options,
  roles,
  ...extras
}: Setup): CommonFacts<N> => ({
  rules,
  options,
  roles,
  ...extrasOf(extras),
  round: 0,
  titles: [],
  deaths: [],
  shown: [],
  news: [],
  tonight: [],
  tally: null,
  result: null
});
