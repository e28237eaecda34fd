import type { Decision, Tally } from './moves';

/** Seats are numbered from 1, clockwise. */
export type Seat = number;

export const ROLES = [
  'don',
  'wolf',
  'mafioso',
  'commissar',
  'mayor',
  'kamikaze',
  'traitor',
  'maniac',
  'mafia',
  'doctor',
  'officer',
  'cupid',
  'child',
  'citizen'
] as const;
export type Role = (typeof ROLES)[number];

export const CAUSES = [
  'don',
  'commissar',
  'maniac',
  'duel',
  'bond',
  'revenge',
  'blast',
  'vote',
  'oath',
  'left',
  'foul',
  'mafia',
  'caught',
  'grief'
] as const;
export type Cause = (typeof CAUSES)[number];

export const NEWS_KINDS = [
  'don-killed',
  'don-missed',
  'commissar-killed',
  'commissar-missed',
  'commissar-chose-vice',
  'traitor-told',
  'traitor-silent',
  'maniac-killed',
  'maniac-died',
  'maniac-missed',
  'mafia-killed',
  'child-caught',
  'doctor-saved',
  'quiet-night',
  'lover-died',
  'investigated',
  'wedding'
] as const;
export type NewsKind = (typeof NEWS_KINDS)[number];

export const ENDINGS = ['clan', 'mafia', 'town', 'draw'] as const;
export type Ending = (typeof ENDINGS)[number];

export type RulesId = 'azerbaijani' | 'classic';
export type Side = 'clan' | 'mafia' | 'town' | 'neutral';
export type Option = 'earlyCadence' | 'mayorSelfWard' | 'loversDieTogether' | 'doctorSelfSave';
export type Options = Readonly<Partial<Record<Option, boolean>>>;

/** What a player becomes during a game, on top of the card that they were dealt. */
export type Title = 'don' | 'commissar' | 'vice' | 'ward' | 'lover';

/** Why a choice did not do what it was meant to. */
export type Foil =
  'ward' | 'hidden' | 'doctor' | 'town' | 'immune' | 'duel' | 'wardInDuel' | 'notChild';

/** Whoever is woken at night: a role, or the whole clan. */
export type Caller = Role | 'clan';

/** A card reads as dealt. The badge is the Commissar's card in the hands of an heir. */
export interface Card {
  readonly role: Role;
  readonly badge: boolean;
}

export interface Death {
  readonly seat: Seat;
  readonly cause: Cause;
  readonly round: number;
}

export interface News {
  readonly night: number;
  readonly kind: NewsKind;
  readonly seat?: Seat;
}

export interface Result {
  readonly side: Ending;
  readonly winners: readonly Seat[];
}

/** Something that only some players are shown. */
export interface Secret {
  readonly kind:
    'card' | 'hidden' | 'town' | 'vice' | 'notTown' | 'clan' | 'don' | 'promoted' | 'lovers';
  readonly seats: readonly Seat[];
  readonly card?: Card;
}

/** The deal. Names are left out, so nothing below the record can ever leak one. */
export interface Setup {
  readonly rules: RulesId;
  readonly options: Options;
  /** In seat order; `null` for a real card that the host has yet to learn. */
  readonly roles: readonly (Role | null)[];
}

/** The facts of a game. Which step comes next is the statechart's business. */
export interface Game extends Setup {
  readonly round: number;
  readonly titles: readonly { readonly title: Title; readonly seat: Seat }[];
  readonly deaths: readonly Death[];
  /** Every card that the table has seen, as it read at that moment. */
  readonly shown: readonly { readonly seat: Seat; readonly card: Card }[];
  readonly news: readonly News[];
  /** The night's choices. None takes effect before dawn. */
  readonly tonight: readonly Decision[];
  /** The seat at which today's first vote opens. */
  readonly opener: Seat;
  readonly nominations: readonly { readonly by: Seat; readonly target: Seat | null }[];
  readonly suspects: readonly Seat[];
  /** Today's deciding vote, once it has been held. */
  readonly tally: Tally | null;
  readonly lastActs: readonly { readonly type: 'blast' | 'revenge'; readonly seat: Seat }[];
  readonly result: Result | null;
}

export const newGame = ({ rules, options, roles }: Setup): Game => ({
  rules,
  options,
  roles,
  round: 0,
  titles: [],
  deaths: [],
  shown: [],
  news: [],
  tonight: [],
  opener: 1,
  nominations: [],
  suspects: [],
  tally: null,
  lastActs: [],
  result: null
});
