import type { Key } from '../../messages/keys';
import type { Secret } from '../cards';
import { wholeDeckOf } from './dealing';
import type { Deck } from '../deck';
import type { Game, Names, Seat, Setup } from '../game';
import type { RuleSet } from '../ruleSet';

/** This says how the tablet goes round tonight. Everyone's screens follow it, so it may depend on no secret. */
export interface Rounds {
  /** Each player is asked this many questions in the first round. */
  readonly questions: number;
  /** Somebody may have to decide something on the first round's last screen, so everyone is asked there. */
  readonly endsWithChoice?: boolean;
  /** Somebody may pick among the dead, so every list of players has room for them all. */
  readonly picksTheDead?: boolean;
  /** A second round, if there is one, is a single screen of this kind. */
  readonly second: 'news' | 'question' | null;
}

/** A game declares this if its night can be played with eyes open and the tablet passed round. */
export interface PassedRoundNight<N extends Names = Names> {
  /** This is called at dusk, and gives `null` where nobody has anything to do or to learn. */
  rounds(game: Game<N>): Rounds | null;
  /** Says which part of a caller's turn must wait for the second round, because picks made after theirs could change it. */
  waits(game: Game<N>, caller: N['caller']): 'turn' | 'answer' | null;
  question(game: Game<N>, caller: N['caller']): Key;
  /** Gives the partners whom a player would have seen in a called night. Their card names them instead. */
  partners(game: Game<N>, seat: Seat): Secret | null;
  /** These roles have nothing to do when all eyes are open. */
  readonly idleRoles: readonly N['role'][];
  /** Lists the roles of this deck that two rounds can't play both rightly and in secret, from night 1 unless a later one is given. Such nights must be called. */
  unfitRoles?(deck: Deck, fromNight?: number): N['role'][];
}

export const canPassRound = ({ passedRound }: RuleSet, deck: Deck, fromNight = 1): boolean =>
  !!passedRound && !passedRound.unfitRoles?.(deck, fromNight).length;

export const canBePassedRound = (rules: RuleSet, setup: Setup, fromNight = 1): boolean =>
  rules.passedRound?.unfitRoles
    ? canPassRound(rules, wholeDeckOf(rules, setup), fromNight)
    : !!rules.passedRound;
