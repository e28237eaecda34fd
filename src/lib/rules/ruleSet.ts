import type { Deck } from './deck';
import type { Fault } from './faults';
import type { Caller, Foil, Game, Options, Role, RulesId, Seat, Secret, Side } from './game';
import type { Decision, DecisionType } from './moves';

/** Answers the move that a game waits for. */
export type Decide = (game: Game, awaited: DecisionType) => Decision;

/** All that shared code knows of a rule set. */
export interface RuleSet {
  readonly id: RulesId;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  /** The house rules, with their defaults. */
  readonly options: Options;
  readonly roles: readonly Role[];
  /** The roles whose counts the table chooses; none where the deck is fixed. */
  readonly adjustableRoles: readonly Role[];
  /** The order in which a host learns real cards; none where the tablet must deal. */
  readonly introduction: readonly Role[];
  /** Whether everyone alive must vote. */
  readonly compulsoryVote: boolean;
  /** Whether roles wake on a cadence, so that the table is told whose night it is. */
  readonly hasCalendar: boolean;

  sideOf(role: Role): Side;
  deckFor(players: number): Deck;
  deckFault(deck: Deck, players: number): Fault | null;

  /** The seats that a move of this type may name now. */
  targets(game: Game, type: DecisionType): Seat[];
  /** Objections beyond its targets. Whether it is the move's turn is the statechart's business. */
  objection(game: Game, decision: Decision): Fault | null;
  play(game: Game, decision: Decision): Game;

  /** What foils a choice, once all that takes effect with it has been chosen too. */
  foil(game: Game, decision: Decision): Foil | null;

  /** The roles called on a night, in order, if nobody else dies first. */
  calledOn(game: Game, night: number): Role[];
  /** Who opens their eyes at this call. */
  awake(game: Game, caller: Caller): Seat[];
  /** What they are shown before they close them again. */
  answer(game: Game, caller: Caller): Secret | null;
  /** What some players must be told now, with nobody else the wiser. */
  whisper(game: Game): Secret;

  /** This rule set's own fields in the output of `replay`. */
  standing(game: Game, awaited: DecisionType | null): Record<string, unknown>;
  /** Plays a fresh game to its end without the statechart, for speed. */
  playOut(game: Game, decide: Decide): Game;
}
