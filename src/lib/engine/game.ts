import type { Deck } from './deck';
import type { Move, Tally } from './moves';
import type { Options } from './options';
import type { OwnRole } from './capabilities/ownRoles';

/** Seats are numbered from 1, clockwise. */
export type Seat = number;

/** Each game narrows these to its own names. To shared code they are only strings. */
export interface Names {
  readonly role: string;
  readonly title: string;
  readonly cause: string;
  readonly news: string;
  readonly ending: string;
  readonly step: string;
  /** A caller is whoever is woken at night: a role, or a whole side. */
  readonly caller: string;
  readonly options: Options;
  readonly move: Move;
  /** The game has these facts on top of those that every game has. */
  readonly facts: unknown;
}

export interface Death<Cause extends string = string> {
  readonly seat: Seat;
  readonly cause: Cause;
  readonly round: number;
}

/** From this moment the player has this role, and its side. */
export interface RoleChange<Role extends string = string> {
  readonly seat: Seat;
  readonly role: Role;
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

/** Only some deals have these fields. */
export interface Extras {
  /** The table made these roles itself. */
  readonly customRoles?: readonly OwnRole[];
  /** With real cards, this is the deck that the table chose. */
  readonly deck?: Deck;
  /** These cards are in the game, but were dealt to nobody. */
  readonly spare?: readonly string[];
}

export const extrasOf = ({ customRoles, deck, spare }: Extras): Extras => ({
  ...(customRoles && { customRoles }),
  ...(deck && { deck }),
  ...(spare && { spare })
});

/** A set-up is the deal. Players' names are left out, so nothing below the record can ever leak one. */
export interface Setup extends Extras {
  readonly rules: string;
  readonly options: Options;
  /** The roles are in seat order, with `null` for a real card that the host has yet to learn. */
  readonly roles: readonly (string | null)[];
}

export interface CommonFacts<N extends Names> extends Extras {
  readonly rules: string;
  readonly options: N['options'];
  /** This is the deal, which never changes. `roleOf` gives a player's role now. */
  readonly roles: readonly (N['role'] | null)[];
  readonly roleChanges: readonly RoleChange<N['role']>[];
  readonly round: number;
  /** A title is what a player has become, on top of the cards that they were dealt. */
  readonly titles: readonly { readonly title: N['title']; readonly seat: Seat }[];
  /** These players are dead now. One who comes back leaves the list. */
  readonly deaths: readonly Death<N['cause']>[];
  /** This lists every card that the table has seen, with the role and titles that its holder had at that moment. */
  readonly shown: readonly {
    readonly seat: Seat;
    readonly role: N['role'] | null;
    readonly titles: readonly N['title'][];
  }[];
  readonly news: readonly News<N['news']>[];
  /** None of tonight's choices takes effect before dawn. */
  readonly tonight: readonly N['move'][];
  /** This is today's deciding vote, once it has been held. */
  readonly tally: Tally | null;
  readonly result: Result<N['ending']> | null;
}

/** These are the facts of a game. The statechart decides which step comes next. */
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
  roleChanges: [],
  round: 0,
  titles: [],
  deaths: [],
  shown: [],
  news: [],
  tonight: [],
  tally: null,
  result: null
});
